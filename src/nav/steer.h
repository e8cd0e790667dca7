/* The passes of a step over a word of agents. Each writes only those agents' own results. */
#ifndef SWT_NAV_STEER_H
#define SWT_NAV_STEER_H

#include "nav/call.h"

/* Makes idle those that no call wrote, and calls the rolls. */
void swt_survey_agents(const nav_call *c, size_t word);

/* Writes the wishes, goals and rests that the crowd's step takes. */
void swt_steer_agents(const nav_call *c, size_t word);

/* Reads from that step who has arrived, and who is held up. */
void swt_review_agents(const nav_call *c, size_t word);

#endif
