# shellcheck shell=bash
# Completion for ascend-setup-cli. Commands and options come from its own --help, so the two cannot disagree.

_ascend_setup_cli() {
    local word=$2 words=''
    case $3 in
    --host | --jump)
        words=$(awk 'tolower($1) == "host" { for (i = 2; i <= NF; i++) if ($i ~ /^[[:alnum:]._-]+$/) print $i }' \
            ~/.ssh/config 2>/dev/null)
        [[ $3 == --jump ]] || words+=' local practice'
        ;;
    --format) words='bash commands folder ansible' ;;
    --keep) if [[ ${COMP_WORDS[1]} == clean ]]; then words=old-versions; else words='keys group account'; fi ;;
    --language) words='en zh_CN' ;;
    --allow) words='eula driver reboot privileged untested sshd' ;;
    *)
        if ((COMP_CWORD == 1)); then
            words=$("$1" --help | awk '/^  [a-z]/ { print $1 }')
        elif [[ $word == -* ]]; then
            words=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE '^ +(-., )?--[a-z-]+' | grep -oE -- '--.*')
        fi
        ;;
    esac
    # In a list, only what follows the last comma is completed.
    mapfile -t COMPREPLY < <(compgen -P "${word%"${word##*,}"}" -W "$words" -- "${word##*,}")
}

complete -o default -F _ascend_setup_cli ascend-setup-cli
