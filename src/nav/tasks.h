/* How an agent takes up tasks, and goes on from one to the next. */
#ifndef SWT_NAV_TASKS_H
#define SWT_NAV_TASKS_H

#include "nav/records.h"

/* Makes a task its present one, and leaves its queue. */
void swt_begin_task(unit *u, const task *t, xy at);

/* Begins the next in its queue, or leaves it idle. */
void swt_begin_next_task(const swt_nav *nav, unit *u, xy at);

/* The records that swt_give_task will take, which is more than any pool has if its queue is full.
 */
uint64_t swt_records_for_task(const unit *u, uint32_t kind, bool is_queued);

void swt_give_task(swt_nav *nav, unit *u, const task *t, bool is_queued, site at);

#endif
