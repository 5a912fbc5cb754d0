# shellcheck shell=sh
# usage: sh -c "$(cat supervisor.sh)" sh TAG COMMAND...
# Becomes COMMAND, and leaves behind a watcher that ends COMMAND's whole process tree once standard input closes.
# Parity closes it to stop a job, and the system closes it when Parity is killed.

# Prints the job's processes that have left its process group: by descent, and on Linux by the inherited tag.
strays() {
  ps -A -o pid= -o ppid= -o pgid= | awk -v job="$$" '
    { parent[$1] = $2; group[$1] = $3 }
    END {
      for (pid in parent) {
        for (up = pid; up > 1 && group[up] != job; up = parent[up]);
        if (up > 1 && up != pid) print pid
      }
    }'
  grep -lsF "$tag=" /proc/[0-9]*/environ | cut -d/ -f3
}

tag=$1
shift
exec 3<&0
{
  trap '' TERM INT HUP
  read -r _ <&3
  found=$(strays)
  # A polite signal first, so that a wrapper such as "docker run" can pass it on.
  # shellcheck disable=SC2086
  kill -TERM 0 $found
  sleep 0.2
  # shellcheck disable=SC2046,SC2086
  kill -KILL $found $(strays)
  kill -KILL 0
} 2>/dev/null &
export "$tag=1"
exec "$@" 3<&- </dev/null
