# Docker itself, and getting or building an image.

declare -g ARCH BUILD_HASH CA_FILE CONTAINER_ENV_DIR CONTAINER_IMAGE CONTAINER_NAME NAME OFFLINE SUPPLIED TARGET_USER
declare -g UNCONFINED

docker_answers() {
    with_timeout docker info >/dev/null 2>&1
}

# Prints the words that start Compose on this host.
compose_program() {
    if docker compose version >/dev/null 2>&1; then printf '%s\n' docker compose; else echo docker-compose; fi
}

compose_is_at_least() {
    local found
    found=$($(compose_program) version --short) && printf '%s\n' "$1" "${found#v}" | sort -C -V
}

# Runs a COMMAND as only_missing does, unless Docker came from elsewhere.
unless_docker_is_installed() {
    have docker || only_missing "$@"
}

unless_compose_is_installed() {
    $(compose_program) version >/dev/null 2>&1 || only_missing "$@"
}

# Usage: require_compose LEAST-VERSION
require_compose() {
    compose_is_at_least "$1" || fail "This system has no working Compose of version $1 or later. Build with Docker instead."
}

# Runs a systemctl COMMAND that starts Docker, or starts it without systemd, and waits until it answers.
start_docker() {
    if [[ -d /run/systemd/system ]]; then
        "$@"
    elif ! docker_answers; then
        setsid service docker start || true
    fi
    for _ in {1..150}; do
        if docker_answers; then return 0; fi
        sleep 0.2
    done
    docker info
}

docker_image_folder() {
    value_of images "$(describe_docker)" | grep . || echo /var/lib/docker
}

# Usage: require_docker_space GIGABYTES GIGABYTES-OF-THE-PACKED-IMAGE
require_docker_space() {
    local docker folder
    docker=$(describe_docker) || true
    folder=$(value_of images "$docker")
    [[ $docker != *keeps-packed=* ]] || set -- $(($1 + $2))
    require_space "${folder:-/var/lib/docker}" "$1"
}

# Before 20.10.10, Docker refuses the system call clone3, with which glibc 2.34 starts a thread. Some distributions have
# patched that, so the version does not tell.
require_threads_in() {
    local output
    output=$(docker run --rm --network none ${UNCONFINED:+--security-opt seccomp=unconfined} --entrypoint python3 "$1" \
        -c 'import threading; threading.Thread().start()' 2>&1) || [[ $output != *"can't start new thread"* ]] ||
        fail "This Docker does not let the image start a thread: RuntimeError: can't start new thread"
}

# Prints a LABEL of an "image" or a "container": KIND NAME LABEL.
label_of() {
    docker "$1" inspect -f "{{index .Config.Labels \"ascend-setup.$3\"}}" "$2" 2>/dev/null
}

require_image_architecture() {
    local found
    found=$(docker image inspect -f '{{.Architecture}}' "$1")
    case $ARCH:$found in
    aarch64:arm64 | x86_64:amd64) ;;
    *) fail "The image's platform (linux/$found) does not match the detected host platform ($ARCH): $1" ;;
    esac
}

# Gets an IMAGE with a COMMAND, unless the image is here already or a supplied archive holds it.
obtain_image() {
    local archive was_here=yes
    docker image inspect "$1" >/dev/null 2>&1 || was_here=''
    for archive in "${SUPPLIED:-/none}"/*.{tar,tar.gz,tgz}; do
        ! docker image inspect "$1" >/dev/null 2>&1 || break
        [[ -f $archive && $(tar -xOf "$archive" manifest.json 2>/dev/null) =~ \"(docker\.io/(library/)?)?"$1"\" ]] || continue
        require_trusted "$archive"
        run_logged docker load -i "$archive"
    done
    if ! docker image inspect "$1" >/dev/null 2>&1; then
        [[ -z $OFFLINE ]] || fail "No archive of $1 was supplied, and the offline setting forbids pulling it."
        # The planner takes any supplied archive for this image's, since it cannot look inside.
        if [[ $3 == pull ]]; then run_logged "${@:2}"; else run_logged docker pull "$1"; fi
    fi
    [[ -n $was_here ]] || note_in_ledger image "$(docker image inspect -f '{{.Id}}' "$1") $1"
    require_image_architecture "$1"
    require_threads_in "$1"
}

build_folder() {
    printf '%s\n' "$(downloads_folder)/build/$TARGET_USER-$NAME"
}

image_is_built() {
    is_same_hash "$(label_of image "$CONTAINER_IMAGE" build)" "$BUILD_HASH"
}

require_own_image_name() {
    if docker image inspect "$CONTAINER_IMAGE" >/dev/null 2>&1 && [[ -z $(label_of image "$CONTAINER_IMAGE" build) ]]; then
        fail_with "Someone else's image is named %1 already. Choose another name." "$CONTAINER_IMAGE"
    fi
}

enter_build_folder() {
    use_scratch_space
    mkdir -p "$(build_folder)"
    cd "$(build_folder)" || return
}

# Runs a build COMMAND with the proxy's variables before its last word. Docker keeps these out of an image, unless its
# Dockerfile declares one, as upstream's do with HTTP_PROXY.
with_build_proxy() {
    local name passed=()
    for name in http_proxy https_proxy no_proxy; do
        if [[ -n ${!name-} ]]; then passed+=(--build-arg "$name"); fi
    done
    name=${HTTP_PROXY:-${http_proxy:-${https_proxy-}}}
    if [[ -n $name && $name != *@* ]]; then passed+=(--build-arg "HTTP_PROXY=$name"); fi
    run_logged "${@:1:$#-1}" "${passed[@]}" "${*: -1}"
}

# Writes the working folder's build context: this script's functions and settings, and what was supplied.
write_build_context() {
    local file
    rm -rf context
    mkdir -p context/supplied
    for file in "${SUPPLIED:-/none}"/*.{whl,zip,tar.gz}; do
        if [[ -f $file ]] && ! tar -tf "$file" manifest.json >/dev/null 2>&1; then cp "$file" context/supplied; fi
    done
    if [[ -n $CA_FILE ]]; then cp "$CA_FILE" context/ca.pem; fi
    # shellcheck disable=SC2016 # The step's name is the argument of each RUN.
    ENV_DIR=$CONTAINER_ENV_DIR SUPPLIED=$CONTAINER_ENV_DIR/.build/supplied PROXY='' ASCEND_SETUP_PROXY_PASSWORD='' RUN_FOLDER='' \
        ASCEND_SETUP_INDEX_PASSWORD='' KEPT=$CONTAINER_ENV_DIR/kept CONTAINER=$CONTAINER_NAME OLD_CONTAINER='' CURRENT='' GENERATION='' \
        CA_FILE=${CA_FILE:+$CONTAINER_ENV_DIR/.build/ca.pem} program_for eval '"do_$1"' >context/recipe.sh
}
