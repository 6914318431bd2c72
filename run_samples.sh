#!/usr/bin/env bash
# A local judge: builds each PROBLEM/main.go and checks it against samples/PROBLEM.
# It keeps to bash 3.2 and to what both the GNU and the BSD tools can do.
[ -n "${BASH_VERSION:-}" ] || exec bash "$0" "$@" # called through sh or zsh
set +o posix +o errexit +o noclobber +o noglob +o nounset -o pipefail -o errtrace
shopt -s nullglob
export LC_ALL=C CDPATH='' # text is bytes, times have a decimal point, and cd stays quiet

# Any command that fails ends the run, so that a broken step cannot look like a match. A subshell
# leaves that to its parent, which sees its status.
trap 'step=${BASH_COMMAND:0:40}; ((BASH_SUBSHELL)) || die "stopped, because this failed: $step"' ERR

usage='usage: run_samples.sh [-t SECONDS] [-h] [PROBLEM | PROBLEM/NAME | path/to/NAME.in]...'
limit=2 passed=0 failed=0 green='' red='' plain='' step='' tmp='' TIMEFORMAT=%3Rs
[[ ! -t 1 || -n $NO_COLOR ]] || green=$'\033[32m' red=$'\033[31m' plain=$'\033[0m'

warn() { printf 'run_samples.sh: %s\n' "${1//[[:cntrl:]]/?}" >&2; }
die() { warn "$1"; exit 2; }
stray() { warn "ignored ${1#"$root"/}: want samples/PROBLEM/NAME.in and .out for PROBLEM/main.go"; }
folder_of() { cd -- "${1%"${1##*/}"}." && pwd; } # no dirname: the PATH may be what is wrong

clean_up() {
	for job in $(jobs -p); do kill -KILL -- "-$job" || :; done 2>/dev/null
	wait 2>/dev/null
	[ -z "$tmp" ] || rm -rf "$tmp"
}

# report VERDICT TEXT prints one result and counts it.
report() {
	local colour=$red
	if [ "$1" = AC ]; then colour=$green passed=$((passed + 1)); else failed=$((failed + 1)); fi
	printf '%s%-4s%s %s\n' "$colour" "$1" "$plain" "${2//[[:cntrl:]]/?}"
}

# encode prepares text for awk, which may end a line at NUL: byte 2 stands in for it. A real
# byte 2 is spelt <02>, and a real <02> is spelt <3c>02>, so texts that differ still differ.
encode() {
	sed -E $'s/<([0-9a-f]{2}>)/<3c>\\1/g; s/\2/<02>/g' | tr '\0' '\2' || die "sed or tr failed"
}

# The characters that are shown as they are, as patterns over UTF-8. Where two lines must not look
# alike, those are ASCII and the Hangul syllables. Elsewhere most other letters and signs join them.
distinct='[ -~]|(\352[\260-\277]|[\353\354][\200-\277]|\355[\200-\236])[\200-\277]'
readable=$distinct'|\t|\302[\240-\277]|\342\200[\220-\247]|\360\237[\200-\277][\200-\277]'
readable+='|([\303-\337]|\342[\202-\277]|[\343-\351][\200-\277])[\200-\277]'

# excerpt FILE SAFE LABEL prints the first and last lines, and the start of a Go crash, which may
# lie between debug prints and a long trace. A byte that is not SAFE is spelt out, as in <1b>.
excerpt() {
	awk -v safe="^($2)*" -v label="$3" '
		BEGIN { for (i = 1; i < 256; i++) code[sprintf("%c", i)] = i == 2 ? 0 : i }
		NR == FNR { lines = NR; if (/panic: |fatal error: /) crash = NR; next }
		FNR <= 6 || FNR > lines - 6 || crash && FNR >= crash && FNR < crash + 7 {
			if (FNR > last + 1) print "     ... " (FNR - last - 1) " more"
			rest = length($0) > 240 ? substr($0, 1, 90) "..." substr($0, length($0) - 119) : $0
			for (out = ""; match(rest, safe) && (n = RLENGTH) < length(rest); ) {
				out = out substr(rest, 1, n) sprintf("<%02x>", code[substr(rest, n + 1, 1)])
				rest = substr(rest, n + 2)
			}
			print "     " label out rest
			last = FNR
		}' "$1" "$1"
}

# compare EXPECTED prints the first lines where stdout differs, or nothing. awk's own pass over
# both files only counts: each turn takes one line from each, and "" once that file has ended.
# A byte order mark and no-break spaces are forgiven in the expected file, but not in stdout.
compare() {
	encode <"$1" >"$tmp/expected"
	awk 'function take(file) {
			return (getline s <file) > 0 && match(s, /^.*[^ \t\r]/) ? substr(s, 1, RLENGTH) : ""
		}
		function part(line) {
			line = (at > 1 ? "..." : "") substr(line, at, 90) (length(line) >= at + 90 ? "..." : "")
			return line ~ /^[^ "]/ ? line : "\"" line "\""
		}
		{ want = saved = take(ARGV[1]) }
		NR == 1 { sub(/^\357\273\277/, "", want) }
		want ~ /\302\240$/ { sub(/([ \t\r]|\302\240)+$/, "", want) }
		(got = take(ARGV[2])) != want && got != saved && ++wrong <= 5 {
			if (want ~ /^(\377\376|\376\377)/) print "save the expected file as UTF-8, not UTF-16"
			for (at = 1; substr(want, at, 60) == substr(got, at, 60); ) at += 30
			print "line " NR ": want " part(want) ", got " part(got)
		}' "$tmp/expected" "$tmp/stdout"
}

# build compiles a lone copy of the problem's main.go, once. A failure leaves its message.
build() {
	[ ! -d "$tmp/build/$problem" ] || return 0
	mkdir -p "$tmp/build/$problem"
	cp "$root/$problem/main.go" "$tmp/build/$problem"
	(cd "$tmp/build" && TMPDIR=$tmp go build -o "./$problem/program" "./$problem/main.go" 2>&1) || :
} </dev/null >"$tmp/compiler"

# execute INPUT KIB runs the program with a cap on its time and on its files' size. Its output
# is whole if one more byte fits. The program and its timer each get a process group, so that
# each dies with its children.
execute() {
	set -m
	(ulimit -f "$2" 2>/dev/null # a lower limit that cannot be raised serves too
		cd "$tmp/build/$problem" && ./program || exit
		if (echo >>"$tmp/raw-stdout"); then : >"$tmp/whole"; fi 2>/dev/null
	) <"$1" >"$tmp/raw-stdout" 2>"$tmp/raw-stderr" &
	local program=$!
	(sleep "$limit" && : >"$tmp/late"; kill -KILL -- "-$program") >/dev/null &
	set +m
	wait "$program" || status=$?
	kill -KILL -- "-$!" "-$program" || :
	wait "$!" || :
} 2>/dev/null

# judge STEM runs the built program on STEM.in and gives the verdict.
judge() {
	local size text status=0 verdict=AC
	size=$(wc -c <"$1.out")
	rm -f "$tmp/late" "$tmp/whole"
	{ time execute "$1.in" $((size * 2 / 1024 + 8192)); } 2>"$tmp/time" # the answer, CRs and 8 MiB
	for text in stdout stderr; do encode <"$tmp/raw-$text" >"$tmp/$text"; done
	# This fault stands unless the output is known to be whole. A later verdict outranks an earlier.
	echo "the output was cut off at its size limit" >"$tmp/faults"
	[ ! -e "$tmp/whole" ] || compare "$1.out" >"$tmp/faults"
	[ ! -s "$tmp/faults" ] || verdict=WA
	[ "$status" -eq 0 ] || verdict=RE
	[ ! -e "$tmp/late" ] || verdict=TLE
	report "$verdict" "$problem/${1##*/} $(<"$tmp/time")"
	[ "$verdict" != WA ] || excerpt "$tmp/faults" "$distinct"
	[ "$verdict" != RE ] || echo "     exit status $status"
	[[ $verdict == AC || $verdict == WA ]] || excerpt "$tmp/stdout" "$readable" 'stdout: '
	excerpt "$tmp/stderr" "$readable" 'stderr: '
}

# run_sample STEM judges STEM.in and STEM.out, if both are there and the problem compiles.
run_sample() {
	local path=${1#"$root"/} name=${1##*/}
	[[ -f $1.in && -r $1.in ]] || { report FAIL "$path.out has no readable $name.in"; return; }
	[[ -f $1.out && -r $1.out ]] || { report FAIL "$path.in has no readable $name.out"; return; }
	build
	if [ -f "$tmp/build/$problem/program" ]; then
		judge "$1"
	else
		report CE "$problem/$name"
		excerpt "$tmp/compiler" "$readable"
	fi
}

# in_order COMMAND COMPLAINT PATH... runs the command once on each path, 2 before 10, or fails
# with the complaint if there is none. Before each path goes a sort key, its numbers padded.
in_order() {
	local path key=$'h; s/[0-9]+/00000000000000000000&/g; s/0*([0-9]{20})/\\1/g; G; s/\\n/\2/'
	[ $# -gt 2 ] || { report FAIL "$2"; return; }
	printf '%s\n' "${@:3}" | sed -E "$key" | sort -u >"$tmp/$1" || die "sed or sort failed"
	while IFS=$'\2' read -r _ path; do "$1" "$path"; done <"$tmp/$1"
}

# run_argument ARGUMENT runs one sample, or all of a problem's.
run_argument() {
	local file stems=()
	resolve "$1"
	[ -z "$sample" ] || { run_sample "${sample%.*}"; return; }
	for file in "$root/samples/$problem"/*; do
		if [[ $file == *.in || $file == *.out ]]; then stems+=("${file%.*}"); else stray "$file"; fi
	done
	in_order run_sample "$problem has no samples in samples/$problem" "${stems[@]}"
}

# resolve ARGUMENT sets problem, and sample if the argument names one. It takes the first reading
# that exists: a folder, a file, PROBLEM/NAME, or a sample's path without its ending.
resolve() {
	for path in "$root/$1/." "$1/." "$1" "$root/$1" "$root/samples/$1.in" "${1%.}.in"; do
		[ ! -e "$path" ] || break
	done
	folder=$([ -e "$path" ] && folder_of "$path") || die "no such problem or sample: '$1'"
	problem=${folder##*/} sample=''
	[[ $path != *.in && $path != *.out ]] || sample=$folder/${path##*/}
	[[ -f $root/$problem/main.go && ($sample || $path -ef $root/$problem/main.go ||
		$path -ef $root/$problem || $path -ef $root/samples/$problem) ]] ||
		die "unknown problem in '$1': want a top-level folder with a main.go, or its samples"
}

# Ctrl-C is raised again after the clean-up, since only death by SIGINT ends a loop in the caller.
trap clean_up EXIT
trap 'trap - EXIT ERR; clean_up; trap - INT; kill -INT $$' INT
trap 'exit 143' TERM

# The root is the script's folder. A link is followed, unless it has samples of its own beside it.
script=$0
while root=$(folder_of "$script") && [[ -L $script && ! -d $root/samples ]]; do
	script=$(readlink -- "$script")
	[[ $script == /* ]] || script=$(cd -P "$root" && pwd)/$script
done
while getopts :t:h option; do
	case $option in
	t) limit=$OPTARG ;;
	h) echo "$usage"; exit ;;
	:) die "-t needs a number of seconds" ;;
	*) die "unknown option -$OPTARG; $usage" ;;
	esac
done
shift $((OPTIND - 1))
[[ $limit =~ ^[0-9]*[.]?[0-9]+$ && $limit == *[1-9]* ]] ||
	die "-t needs a positive number of seconds, not '$limit'"
for argument; do resolve "$argument"; done # refuse a wrong call before anything runs
command -v go >/dev/null || die "go is not on the PATH; install Go from go.dev/dl"
sleep 0 # tried here, because the timer cannot report that it is broken

# The folder is named before it is made, so that clean_up knows it whenever Ctrl-C comes.
tmp=$(cd -- "${TMPDIR:-/tmp}" && mktemp -u "$PWD/run_samples.XXXXXXXX") || die "mktemp failed"
mkdir -m 700 "$tmp"

for path in "$root"/samples/*; do [ -f "$root/${path##*/}/main.go" ] || stray "$path"; done
for argument; do run_argument "$argument"; done
mains=("$root"/*/main.go)
[ $# -gt 0 ] || in_order run_argument "no folder in $root has a main.go" "${mains[@]%/main.go}"
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ] || exit 1
