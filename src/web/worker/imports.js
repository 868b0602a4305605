// The functions of imports.h. page/site/worker.js sets `Module.call` for each call.
/* global mergeInto, LibraryManager, Module, UTF8ToString, allocateUTF8, HEAPU8 */
mergeInto(LibraryManager.library, {
  page_gives_threads: function () {
    return Module["helpers"] > 0;
  },
  page_parameter: function (name) {
    const value = Module["call"]["parameter"](UTF8ToString(name));
    return value === null ? 0 : allocateUTF8(value);
  },
  page_is_waiting: function () {
    return Module["call"]["isWanted"]();
  },
  page_begin: function (status) {
    Module["call"]["begin"](status);
  },
  page_write: function (bytes, size) {
    Module["call"]["write"](HEAPU8.slice(bytes, bytes + size));
  },
});
