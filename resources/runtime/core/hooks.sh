# Everything that a plan may define besides its settings. The runtime calls nothing else in the plan.
#
#   declare_steps     calls "step" for each step, in order
#   has_ID            succeeds if the step ID has nothing to do; it changes nothing
#   precheck_ID       fails, with a reason, if the run must not start; optional
#   do_ID             does the step
#   declare_checks    calls "check" for each check
#   before_ID         may skip the check ID; optional
#   before_steps      chooses the generation to work in; optional
#   before_changes    a last reason to refuse a run that has something to do; optional
#   before_checks     runs between the steps and the checks; optional
#   after_verification  is given "passed" or "failed"; optional
#   after_checks      runs last, also after a failure; optional
#   generation_fits   succeeds if the active generation is what the plan wants
#   print_activation  prints what the environment's activate file sets
#   plan_file         prints the file with this name: the lock, a check program or an example

# Runs the hook with this NAME, if the plan defines it. It cannot keep the run's locks.
call_hook() {
    if declare -F "$1" >/dev/null; then "$@" 8<&- 9<&- </dev/null; fi
}

# Runs a COMMAND with the plan's file of this NAME as its input.
with_input() {
    plan_file "$1" | "${@:2}"
}
