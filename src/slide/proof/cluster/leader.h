/* Runs a search on a whole cluster. The leader searches too, and serves its helpers between batches. */
#ifndef PROOF_CLUSTER_LEADER_H
#define PROOF_CLUSTER_LEADER_H

#include "slide/proof/cluster/message.h"
#include "slide/proof/search/parallel_dfs.h"

/* Waits until every helper has the job's tables. It also succeeds if the effort ends first. */
tilesolve_code leader_prepare(const tilesolve_cluster *cluster, const Job *job, Effort *effort,
                              tilesolve_error *error);

/* Like parallel_dfs_run. It returns only when every helper has reported, so no trail is ever taken for
 * searched because its helper was lost. */
tilesolve_code leader_search(const tilesolve_cluster *cluster, const Job *job, ParallelDfs *dfs,
                             tilesolve_error *error);

#endif
