# shellcheck shell=bash disable=SC2034
# Shared by the scripts in this folder: finds Java, and gets the system packages that a job needs.
# All talk goes to standard error, and standard input is left for the command that follows.

# shellcheck source=bin/launch.sh
source "$(dirname "${BASH_SOURCE[0]}")/launch.sh"

readonly GL_PACKAGES="libegl1 libegl-mesa0 libgl1-mesa-dri"
readonly WINDOW_PACKAGES="libgtk-3-0 libxtst6 fonts-dejavu-core"
readonly XVFB_PACKAGES="xvfb xauth"
readonly MACHINE_LACKS=3

say() {
    echo "spindrift: $*" >&2
}

# Sets $java.
find_java() {
    java="${JAVA_HOME:+$JAVA_HOME/bin/}java"
    if ! command -v "$java" >/dev/null; then
        say "Java was not found. Install a JDK, 17 or newer, or point JAVA_HOME at one."
        exit $MACHINE_LACKS
    fi
    use_utf8
}

is_debian() {
    command -v dpkg-query >/dev/null && command -v apt-get >/dev/null
}

is_installed() {
    if is_debian; then
        # Ubuntu 24.04 and Debian 13 added "t64" to some names.
        [[ $(dpkg-query -W -f '${db:Status-Status} ' "$1" "$1t64" 2>/dev/null) =~ (^| )installed ]]
        return
    fi
    local libraries
    libraries=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null) || libraries=
    case $1 in
        libegl1) [[ -z $libraries || $libraries == *libEGL.so.1* ]] ;;
        libgtk-3-0) [[ -z $libraries || $libraries == *libgtk-3.so.0* ]] ;;
        libxtst6) [[ -z $libraries || $libraries == *libXtst.so.6* ]] ;;
        xvfb) command -v xvfb-run >/dev/null ;;
        glslang-tools) command -v glslangValidator >/dev/null ;;
        spirv-cross) command -v spirv-cross >/dev/null ;;
        maven) false ;;
        *) true ;;
    esac
}

apt_install() {
    local as_root=(env DEBIAN_FRONTEND=noninteractive) answer
    if ((EUID != 0)); then
        [[ -t 2 ]] && command -v sudo >/dev/null || return 1
        read -r -p "spindrift: install $* with sudo? [y/N] " answer </dev/tty || return 1
        [[ $answer == [yY]* ]] || return 1
        as_root=(sudo "${as_root[@]}")
    fi
    say "installing $*"
    "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@" </dev/null >&2
}

# Takes Debian's names. Installs those that are missing if it may, and otherwise names them and fails.
need_packages() {
    local missing=() package
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} == 0)) && return
    if is_debian; then
        apt_install "${missing[@]}" && return
        say "missing packages. To get them: sudo apt-get install ${missing[*]}"
    else
        say "please install what Debian calls: ${missing[*]}"
    fi
    return 1
}

need_maven() {
    command -v mvn >/dev/null || need_packages maven || exit $MACHINE_LACKS
}
