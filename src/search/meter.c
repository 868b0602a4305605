#include "search/meter.h"

#include "os/os.h"

enum { NODES_BETWEEN_POLLS = 256 };

void meter_start(Meter *meter, Brake *brake) { *meter = (Meter){.brake = brake, .interval = 1}; }

void meter_poll(Meter *meter) {
    Brake *brake = meter->brake;
    int counted = meter->stopped ? 0 : meter->uncounted;
    int64_t left = brake->node_limit - (atomic_fetch_add(&brake->nodes, counted) + counted);
    meter->uncounted = 0;
    meter->interval = left < NODES_BETWEEN_POLLS ? (int)left : NODES_BETWEEN_POLLS;
    meter->stopped |= left <= 0 || atomic_load(&brake->stop) ||
                      os_microseconds() >= atomic_load(&brake->deadline);
}
