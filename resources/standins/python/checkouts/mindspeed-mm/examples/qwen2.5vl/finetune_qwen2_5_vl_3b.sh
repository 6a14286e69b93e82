#!/bin/bash
# Stand-in for a training script. Like upstream's, it loads the system's CANN and names its own number of chips.
# shellcheck source=/dev/null
source /usr/local/Ascend/cann/set_env.sh
NPUS_PER_NODE=8
echo "This stand-in would train on $NPUS_PER_NODE chips, with the CANN in ${ASCEND_HOME_PATH-}."
