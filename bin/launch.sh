# shellcheck shell=bash disable=SC2154
# Shared by the launchers of a checkout and of a bundle, which set $java, $options, $app and $archive.

# In the plain C locale, Java 17 cannot open a file with an accent in its name.
use_utf8() {
    if [[ $OSTYPE == linux* && ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} =~ ^(C|POSIX)$ ]]; then
        export LC_ALL=C.UTF-8
    fi
}

# With no sound card, ALSA would fill the console with complaints.
quiet_alsa() {
    if [[ $OSTYPE == linux* && ! -d /dev/snd ]]; then export ALSOFT_DRIVERS=${ALSOFT_DRIVERS:--alsa,}; fi
}

# Takes the option for the archive of classes, and then Spindrift's arguments. $wrapper may name a command to run it in.
run_java() {
    local classes=$1
    shift
    use_utf8
    quiet_alsa
    local dock=
    if [[ $OSTYPE == darwin* ]]; then dock=-Xdock:name=Spindrift; fi
    # shellcheck disable=SC2086
    exec ${wrapper:-} "$java" $dock "@$options" "$classes" "-Dspindrift.cache=$app/cache" \
        --module-path "$app/javafx" -jar "$app/spindrift.jar" "$@"
}

# The first run of the editor notes which classes it loads, and later runs start sooner for it.
launch() {
    if [[ ! -f $archive && $# == 0 && -w $(dirname "$archive") ]]; then
        run_java "-XX:ArchiveClassesAtExit=$archive"
    fi
    run_java "-XX:SharedArchiveFile=$archive" "$@"
}
