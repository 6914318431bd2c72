#!/usr/bin/env bash
# A local judge: builds each PROBLEM/main.go and checks it against samples/PROBLEM.
# It keeps to bash 3.2 and to what both the GNU and the BSD tools can do.
set -u
unset CDPATH
export LC_ALL=C # text is bytes, and times have a decimal point
TIMEFORMAT=%3Rs

usage='usage: run_samples.sh [-t SECONDS] [-h] [PROBLEM | path/to/samples/PROBLEM/NAME.in]...'
root=$(cd -- "${0%"${0##*/}"}." && pwd) || exit 2 # no dirname: the PATH may be what is wrong
limit=2 passed=0 failed=0 green='' red='' plain=''
if [ -t 1 ] && [ -z "${NO_COLOR:-}" ]; then
	green=$'\033[32m' red=$'\033[31m' plain=$'\033[0m'
fi

die() {
	printf 'run_samples.sh: %s\n' "$1" >&2
	exit 2
}

clean_up() {
	local job
	for job in $(jobs -p); do kill -KILL -- "-$job"; done
	wait
	rm -rf "$tmp"
} 2>/dev/null

# report VERDICT TEXT prints one result and counts it.
report() {
	local colour=$red
	if [ "$1" = AC ]; then colour=$green passed=$((passed + 1)); else failed=$((failed + 1)); fi
	printf '%s%-4s%s %s\n' "$colour" "$1" "$plain" "$2"
}

# excerpt prints the start of its input, indented and without control characters. It
# keeps 10 lines of each run that starts alike, so a long diff still shows both sides.
excerpt() {
	tr '\000-\010\013-\037\177' '?' | awk '
		{ first = substr($0, 1, 1); run = first == before ? run + 1 : 1; before = first }
		run > 10 || shown == 30 { next }
		length($0) > 160 { $0 = substr($0, 1, 160); sub(/[\300-\377][\200-\277]*$/, ""); $0 = $0 "... (clipped)" }
		{ print "     " $0; shown++ }
		END { if (NR > shown) print "     ... (clipped: " shown " of " NR " lines shown)" }'
}

# normalize drops what the comparison forgives. Some awks end a line at a NUL, so NUL
# becomes a byte that no UTF-8 text holds.
normalize() {
	tr '\000' '\377' | awk '
		!match($0, /^.*[^ \t\r]/) { empty++; next }
		{ for (; empty > 0; empty--) print ""; print substr($0, 1, RLENGTH) }'
}

# natural_order sorts names, 2 before 10, and drops repeats. The key pads every number.
natural_order() {
	awk '{
		key = ""
		for (rest = $0; match(rest, /[0-9]+/); rest = substr(rest, RSTART + RLENGTH))
			key = key substr(rest, 1, RSTART - 1) sprintf("%030.0f", substr(rest, RSTART, RLENGTH))
		print key rest "/" $0
	}' | sort -u -t / -k 1,1 -k 2 | cut -d / -f 2
}

# build PROBLEM compiles a lone copy of its main.go, once. A failure leaves its message.
build() {
	local folder=$tmp/build/$1
	[ -d "$folder" ] || (
		mkdir -p "$folder" && cp "$root/$1/main.go" "$folder" && cd "$tmp/build" &&
			TMPDIR=$tmp go build -o "$folder/program" "./$1/main.go"
	) </dev/null >"$tmp/compiler" 2>&1
	[ -f "$folder/program" ]
}

# execute PROGRAM INPUT KIB runs the program with a cap on its time and on its files'
# size. The program and its timer each get a process group, so that each dies whole.
execute() {
	local program timer status
	rm -f "$tmp/late"
	set -m
	(ulimit -f "$3"; cd "${1%/*}" && exec "$1") <"$2" >"$tmp/stdout" 2>"$tmp/stderr" &
	program=$!
	(sleep "$limit" && : >"$tmp/late" && kill -KILL -- "-$program") >/dev/null &
	timer=$!
	set +m
	wait "$program"
	status=$?
	kill -KILL -- "-$timer" "-$program"
	wait "$timer"
	return "$status"
} 2>/dev/null

# judge PROBLEM STEM runs the built program on STEM.in and gives the verdict.
judge() {
	local cap status label
	cap=$(($(wc -c <"$2.out") * 2 / 1024 + 8192)) # KiB: room for the answer, with CRs, and 8 MiB
	{ time execute "$tmp/build/$1/program" "$2.in" "$cap"; } 2>"$tmp/time"
	status=$? label="$1/${2##*/} $(cat "$tmp/time")"
	if [ -e "$tmp/late" ]; then
		report TLE "$label"
	elif [ "$status" -ne 0 ]; then
		report RE "$label"
		{ echo "exit status $status"; cat "$tmp/stderr"; } | excerpt
	else
		normalize <"$2.out" >"$tmp/expected"
		normalize <"$tmp/stdout" >"$tmp/actual"
		[ "$(wc -c <"$tmp/stdout")" -lt $((cap * 1024)) ] || echo "(output cut off at $cap KiB)" >>"$tmp/actual"
		if diff -a -u -L expected -L actual "$tmp/expected" "$tmp/actual" >"$tmp/diff"; then
			report AC "$label"
		else
			report WA "$label"
			excerpt <"$tmp/diff"
		fi
	fi
}

# run_sample PROBLEM STEM
run_sample() {
	local path=${2#"$root"/} name=${2##*/}
	if [ ! -f "$2.in" ] || [ ! -r "$2.in" ]; then
		report FAIL "$path.out has no readable $name.in"
	elif [ ! -f "$2.out" ] || [ ! -r "$2.out" ]; then
		report FAIL "$path.in has no readable $name.out"
	elif build "$1"; then
		judge "$1" "$2"
	else
		report CE "$1/$name"
		excerpt <"$tmp/compiler"
		: >"$tmp/compiler" # once is enough
	fi
}

run_problem() {
	local file name
	for file in "$root/samples/$1"/*.{in,out}; do
		name=${file##*/}
		printf '%s\n' "${name%.*}"
	done | natural_order >"$tmp/samples"
	[ -s "$tmp/samples" ] || report FAIL "$1 has no samples in samples/$1"
	while IFS= read -r name; do run_sample "$1" "$root/samples/$1/$name"; done <"$tmp/samples"
}

# resolve ARGUMENT sets problem, and stem if the argument names one sample.
resolve() {
	local folder
	problem=${1%/} stem=''
	problem=${problem#./}
	if [[ $1 == *.in && ! -d $root/$problem ]]; then
		[ -f "$1" ] || die "no such sample: $1"
		folder=$(cd -- "$(dirname -- "$1")" && pwd)
		problem=${folder##*/} stem=$folder/$(basename -- "$1" .in)
	fi
	[[ $problem != */* && -f $root/$problem/main.go ]] || die "unknown problem '$problem': want a top-level folder with a main.go"
}

shopt -s nullglob
while getopts :t:h option; do
	case $option in
	t) limit=$OPTARG ;;
	h) echo "$usage" && exit ;;
	:) die "-t needs a number of seconds" ;;
	*) die "unknown option -$OPTARG; $usage" ;;
	esac
done
shift $((OPTIND - 1))
[[ $limit =~ ^[0-9]*[.]?[0-9]+$ && $limit == *[1-9]* ]] || die "-t needs a positive number of seconds, not '$limit'"
for argument; do resolve "$argument"; done # refuse a wrong call before anything runs
command -v go >/dev/null || die "go is not on the PATH; install Go from go.dev/dl"

tmp=$(mktemp -d "${TMPDIR:-/tmp}/run_samples.XXXXXX") || die "cannot make a temporary folder"
[[ $tmp == /* ]] || tmp=$PWD/$tmp
trap clean_up EXIT
trap 'exit 130' INT
trap 'exit 143' TERM

if [ $# -eq 0 ]; then
	for file in "$root"/*/main.go; do basename "${file%/*}"; done | natural_order >"$tmp/problems"
	[ -s "$tmp/problems" ] || report FAIL "no folder in $root has a main.go"
	while IFS= read -r problem; do run_problem "$problem"; done <"$tmp/problems"
fi
for argument; do
	resolve "$argument"
	if [ -n "$stem" ]; then run_sample "$problem" "$stem"; else run_problem "$problem"; fi
done
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
