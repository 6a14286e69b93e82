#!/bin/bash
# Stand-in for VeOmni's launcher. Like it, this splits its arguments at spaces and writes log.txt where it runs.
set -o pipefail
IFS=, read -ra chips <<<"${ASCEND_RT_VISIBLE_DEVICES-}"
read -ra words <<<"$*"
torchrun --standalone "--nnodes=${NNODES:-1}" "--nproc-per-node=${NPROC_PER_NODE:-${#chips[@]}}" "${words[@]}" 2>&1 | tee log.txt
