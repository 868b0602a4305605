#include "search/meter.h"

#include "os/os.h"

enum { NODES_BETWEEN_POLLS = 256 };

void meter_start(Meter *meter, Brake *brake) {
    *meter = (Meter){.brake = brake, .interval = 1, .last_node = INT64_MAX};
}

void meter_poll(Meter *meter) {
    Brake *brake = meter->brake;
    int counted = meter->stopped ? 0 : meter->uncounted;
    int64_t left = brake->node_limit - (atomic_fetch_add(&brake->nodes, counted) + counted);
    meter->nodes += counted;
    meter->uncounted = 0;
    meter->interval = left < NODES_BETWEEN_POLLS ? (int)left : NODES_BETWEEN_POLLS;
    meter->stopped |= left <= 0 || meter->nodes >= meter->last_node || atomic_load(&brake->stop) ||
                      os_microseconds() >= atomic_load(&brake->deadline);
}

void meter_ration(Meter *meter, int64_t nodes) {
    meter_poll(meter);
    meter->last_node = nodes == NO_RATION ? INT64_MAX : meter->nodes + nodes;
    meter->stopped = false;
    meter_poll(meter);
}
