#!/usr/bin/env bash
# A local judge: builds each PROBLEM/main.go, runs it on samples/PROBLEM/NAME.in, and diffs what it
# prints against NAME.out. It keeps to bash 3.2 and to what both the GNU and the BSD tools can do.
#
# The finer rules, which the README leaves out:
# - Project. The project is the folder that holds this script. A link to the script is followed,
#   unless the link has a samples folder beside it. The programs judged are always the project's.
#   So a run from any folder but the project's top first names the project, in one line on stderr.
# - Arguments. A sample given by path must lie in a folder named after its problem: mine/chess/a.in
#   is judged, and mine/a.in is refused. The folder mine/chess is refused too: give mine/chess/*.in.
#   A bare PROBLEM/NAME that the project has means the project's sample, unless you have both
#   PROBLEM/NAME.in and .out in a folder of your own, away from the project's main.go. To put yours
#   first, start the path with ./ or end it with .in.
# - Compiler. The runner compiles main.go alone, with your Go's newest language whatever go.mod
#   says. So does go run PROBLEM/main.go, while go run ./PROBLEM keeps to go.mod's Go 1.18. A
#   judge's older Go may refuse what yours accepts, or answer differently: from Go 1.22, each pass
#   of a loop has its own loop variables. GOTOOLCHAIN=go1.19.13 tries Algospot's compiler, but a Go
#   older than 1.21 silently ignores that setting.
# - Input. The program gets NAME.in byte for byte, any byte order mark included.
# - Comparison. It forgives CR and blanks at a line's end, and blank lines or a missing newline at
#   the end. In NAME.out it also forgives a byte order mark, and no-break spaces at a line's end.
#   A WA shows the first six lines that differ.
# - Excerpts. Every run shows an excerpt of stderr. RE and TLE add one of stdout. An excerpt holds
#   the first dozen lines, the last line, and a Go crash with the line before it. The program's last
#   print may be lost if log.Panic or a signal follows it. A control character shows as "?".
# - Size cap. Except in Git Bash, stdout and stderr are each capped at 8 MiB plus twice the size
#   of NAME.out. A stdout that reaches the cap never passes, and a crash past the cap is lost.
# - Endless recursion. It often shows as TLE. A longer -t shows the stack overflow.
# - Files. A problem is any top-level folder with a main.go. Under samples, hidden files are
#   skipped silently, and other strays with a warning.
# - Colour. Verdicts are coloured on a terminal. NO_COLOR=1 turns that off.

[ -n "$BASH_VERSION" ] || exec bash "$0" "$@"  # called through sh or zsh
set +o posix +o noclobber +o noglob +o nounset # the caller may have passed these on
shopt -s nullglob
export LC_ALL=C # text is bytes, and times have a decimal point
unset CDPATH GREP_OPTIONS # these would change what cd and Apple's grep print
TIMEFORMAT=%3Rs

# A step that fails ends the run, so that it cannot look like a match. bash turns this off
# inside a function that is called as a condition or before ||.
set -eE -o pipefail
trap abort ERR

usage='usage: run_samples.sh [-t SECONDS] [-h] [PROBLEM | PROBLEM/NAME | PATH]...'
limit=2
passed=0
failed=0
tmp=''

tab=$'\t'
blanks=$' \t\r'
bom=$'\357\273\277' # byte order mark
nbsp=$'\302\240'    # no-break space
masked_cr=$'\371'   # a mask: it stands for a CR while lines are compared, as \370 does for a NUL

# warn ignores a failed write, which would otherwise end the run with a failed sample's status, 1.
# Except in die, a pipe that nobody reads still ends the run, by SIGPIPE, with status 141.
warn() {
	echo "run_samples.sh: ${1//[[:cntrl:]]/?}" >&2 || :
}

# die TEXT prints one line, and exits with 2 even if that line is lost.
die() {
	trap '' PIPE # stderr may be a pipe that nobody reads
	warn "$1"
	exit 2
}

# abort ends the run after a failed step. Status 141 means SIGPIPE: a reader such as head has left.
# That is no fault, so abort adds no message and exits with the same status, as Unix tools do.
# bash 3.2 may print its own "write error: Broken pipe"; hiding that would hide a full disk too.
# If the whole script ignored the signal, the judged programs would ignore it too.
abort() {
	[ $? != 141 ] || exit 141
	die "the step at line ${BASH_LINENO[0]} failed"
}

stray() {
	warn "ignored ${1#"$root"/}: want PROBLEM/main.go and samples/PROBLEM/NAME.in or .out"
}

# report VERDICT TEXT prints one result and counts it.
report() {
	local verdict=$1 text=$2 colour format=%-4s
	if [ "$verdict" = AC ]; then
		colour=32 # green
		passed=$((passed + 1))
	else
		colour=31 # red
		failed=$((failed + 1))
	fi
	if [[ -t 1 && -z $NO_COLOR ]]; then
		format="\e[${colour}m$format\e[0m"
	fi
	printf "$format %s\n" "$verdict" "${text//[[:cntrl:]]/?}"
}

# mark names the invisible characters in its input: the zero-width space, the byte order mark and
# the no-break space. Unicode's control characters become "?".
mark() {
	sed -e $'s/\302[\200-\237]/?/g; s/\342\200\213/<ZWSP>/g' \
		-e "s/$bom/<BOM>/g; s/$nbsp/<NBSP>/g"
}

# excerpt [LABEL [BYTE]] shows a dozen lines from each of three places: the start of its input, a
# Go crash, and the first call in package main that the crash lists. It adds the line before each
# dozen and the last line, since a program's last print is one of those. "..." stands for a gap.
# A long line is clipped, between two characters, around BYTE or else the start of a crash.
# Control bytes become "?", as do those from \370 up, which the comparison uses as masks.
# The tail bounds input that mentions a crash again and again.
excerpt() {
	tr -c '\t\n -~\200-\367' '?' | awk -v label="     $1" -v byte="$2" -v start=1 '
		{
			crash = match($0, /panic: |fatal error: |runtime: (goroutine stack|out of memory)/)
			focus = byte ? byte : crash
		}
		/^main\.[^ ]*\(/ && !calls++ || crash {
			shown[NR - 1] = latest
			start = NR
		}
		focus > 100 {
			$0 = substr($0, focus - 40)
			sub(/^[\200-\277]*/, "...")
		}
		length > 200 {
			$0 = substr($0, 1, 200)
			sub(/[\300-\377][\200-\277]*$|$/, "...")
		}
		NR < start + 12 { shown[NR] = $0 }
		{ latest = $0 }
		END {
			shown[NR] = latest
			for (n = 1; n <= NR; n++)
				if (n in shown) print label shown[n]
				else if (n - 1 in shown) print label "..."
		}' | tail -n 50 | mark
}

# trim PATTERN takes any run of it from the end of each line. The lines come from cat -n, as a
# number, a tab and the text. A blank line thus loses its tab too, and is dropped.
# Starting the match at a non-blank keeps the search linear.
trim() {
	sed -E "s/([^$blanks])($1)+$/\1/; /$tab/!d"
}

# numbered FILE prints its lines trimmed and numbered, so that diff pairs a line only with its
# counterpart. The echo ends a last line that has no newline.
# Apple's sed takes a NUL for the end of a line, and its diff a CR. So NULs, and the CRs that
# trimming leaves, are masked. Each then matches its mask too, a byte that UTF-8 never uses.
numbered() {
	(tr '\0' '\370' <"$1" && echo) | cat -n | trim "[$blanks]" | tr '\r' "$masked_cr"
}

# forgive takes from numbered lines what an editor or a web page adds to an expected file:
# a byte order mark at its start, and no-break spaces at the end of a line.
forgive() {
	sed -E "s/^( *1$tab)$bom/\1/" | trim "[$blanks$masked_cr]|$nbsp"
}

# compare EXPECTED OUTPUT succeeds if the two match. A strict pass sets aside the lines that are
# equal as they stand. Its diff has two lines of heading, then the other lines: the expected after
# "-", the printed after "+". These go into the files want and got, for a lenient pass.
compare() {
	numbered "$1" >expected || abort
	numbered "$2" >printed || abort
	diff -au expected printed >strict_diff && return
	[ $? = 1 ] || abort
	sed -n '1,2d; s/^-//p' strict_diff | forgive >want || abort
	sed -n '1,2d; s/^+//p' strict_diff >got || abort
	diff -q want got >lenient_diff
}

# line_of FILE NUMBER prints the text of a numbered line, or says that it is blank or missing.
line_of() {
	grep -a "^ *$2$tab" "$1" | cut -f 2- || echo '(nothing)'
}

# explain shows both sides of the first lines that differ, around the first byte that does.
# A line differs if it is in only one of want and got, which is what uniq -u keeps. Of two lines
# that differ, cmp says "A B differ: char BYTE, line 1", with status 1.
explain() {
	local number byte
	sort -n want got | uniq -u | cut -f 1 | uniq >numbers
	for number in $(head -n 6 numbers); do
		line_of want "$number" >want_line
		line_of got "$number" >got_line
		byte=$(cmp want_line got_line | awk '{ print +$5 }' || :)
		excerpt "line $number: want " "$byte" <want_line
		excerpt "line $number: got  " "$byte" <got_line
	done
	awk 'NR == 7 { print "     ..." }' numbers
}

# build PROBLEM makes build/PROBLEM/program, or prints why it cannot. It compiles a lone copy of
# main.go, away from go.mod and the project's other files, as a judge does.
build() (
	local problem=$1
	mkdir -p "build/$problem"
	cd build
	cp "$root/$problem/main.go" "./$problem"
	if "$GOROOT/bin/go" build -o "./$problem/program" "./$problem/main.go" 2>&1; then
		[ -x "$problem/program" ] ||
			echo "$problem/main.go is not in package main, or the temporary folder is noexec"
	fi
)

# execute PROBLEM INPUT KIB runs the program with a cap on its time and on its files' size, and
# returns its status. It leaves the files stdout, stderr, cap (the size cap in force) and, if time
# ran out, late.
execute() {
	local problem=$1 input=$2 kib=$3 program timer status
	set -m # each job gets a process group, so that it can be killed with its children
	(
		ulimit -f "$kib" # refused under a lower cap, and in Git Bash, which stays "unlimited"
		ulimit -f >cap
		exec <"$input" >stdout 2>stderr
		cd "build/$problem" && exec ./program
	) &
	program=$!
	(sleep "$limit" && : >late && kill -KILL -- "-$program") &
	timer=$!
	set +m
	wait "$program"
	status=$?
	kill -KILL -- "-$timer" "-$program"
	wait "$timer"
	return "$status"
}

# judge PROBLEM STEM runs the built program on STEM.in and gives the verdict.
judge() {
	local problem=$1 stem=$2 size asked granted title status=0
	size=$(wc -c <"$stem.out")
	asked=$((size * 2 / 1024 + 8192)) # KiB: the answer, its CRs and 8 MiB
	rm -f late
	{ time execute "$problem" "$stem.in" "$asked" 2>/dev/null; } 2>seconds || status=$?
	title="$problem/${stem##*/} $(<seconds)"
	size=$(wc -c <stdout)
	read -r granted <cap

	if [ -e late ]; then
		report TLE "$title"
		excerpt 'stdout: ' <stdout
	elif ((status != 0)); then
		report RE "$title"
		echo "     exit status $status"
		excerpt 'stdout: ' <stdout
	elif [ "$granted" != unlimited ] && ((size >= granted * 1024)); then
		report WA "$title"
		echo "     the output was cut off at $granted KiB"
	elif compare "$stem.out" stdout; then
		report AC "$title"
	else
		report WA "$title"
		explain
	fi
	excerpt 'stderr: ' <stderr
}

# run_sample STEM judges STEM.in and STEM.out, if both are there and their problem compiles.
# The folder that holds them is named after the problem. Only a problem's first sample builds it,
# so a failed build adds its message to the file compile_errors once.
run_sample() {
	local stem=$1 folder=${1%/*} file messages=''
	local problem=${folder##*/}
	for file in "$stem".{in,out}; do
		if [[ ! -f $file || ! -r $file ]]; then
			report FAIL "cannot read ${file#"$root"/}"
			return
		fi
	done
	[ -d "build/$problem" ] || messages=$(build "$problem")
	if [ -x "build/$problem/program" ]; then
		judge "$problem" "$stem"
	else
		report CE "$problem/${stem##*/}"
		printf %s "$messages" | excerpt >>compile_errors
	fi
}

# run_problem PROBLEM runs all of its samples, 2 before 10.
run_problem() {
	local file stem
	for file in "$root/samples/$1"/*; do
		case $file in
		*.in | *.out) echo "${file%.*}" ;;
		*) stray "$file" ;;
		esac
	done | sort -V | uniq >stems
	[ -s stems ] || report FAIL "samples/$1 has no samples"
	while IFS= read -r stem; do
		run_sample "$stem"
	done <stems
}

# folder_of PATH prints the full path of the folder that holds it. From a folder reached through
# a link, cd looks for ../NAME beside the link first, and only then beside the link's target.
folder_of() (
	cd -- "$(dirname -- "$1")"
	pwd
)

# is_scratch ARGUMENT SOURCE succeeds if the caller's ARGUMENT.in must give way to the project's
# sample. It must if the argument is a bare PROBLEM/NAME that the project has, and the file has no
# .out or lies beside SOURCE, the project's main.go. A .out there may be the program's own output.
is_scratch() {
	[[ $1 == [!./]*/* && -e $root/samples/$1.in ]] &&
		[[ ! -f $1.out || ${1%/*}/main.go -ef $2 ]]
}

# resolve ARGUMENT prints the name of a problem, the full path of a sample, or nothing. A problem
# is given by its samples folder, its main.go, or a folder of its name that holds that very file.
# The loop tries six readings, and takes the first that fits:
#   1, 2. a folder: the project's, then the caller's
#   3, 4. a file: the caller's, then the project's
#   5, 6. a file named ARGUMENT.in: the caller's, unless it is scratch, then the project's sample
# If the argument has a slash and exists from the caller's folder, even as a broken link, a reading
# must be that very file or folder. Otherwise the project's main.go could pass for the caller's.
resolve() {
	local path folder problem source
	for path in "$root/$1/." "$1/." "$1" "$root/$1" "${1%.}.in" "$root/samples/$1.in"; do
		[ -e "$path" ] || continue
		[[ $1 == */* && (-e $1 || -L $1) && ! $path -ef $1 ]] && continue
		folder=$(folder_of "$path")
		problem=${folder##*/}
		source=$root/$problem/main.go
		[ -f "$source" ] || continue
		[[ $path == "$1.in" ]] && is_scratch "$1" "$source" && continue
		if [[ $path == *.in || $path == *.out ]]; then
			echo "$folder/${path##*/}"
			return
		elif [[ $path -ef $root/samples/$problem || $path -ef $source ||
			$path/main.go -ef $source ]]; then
			echo "$problem"
			return
		fi
	done
}

# refuse ARGUMENT ends the run over an argument that resolve cannot read, with the advice that fits
# what it names. As in resolve, "a" and "a." may stand for the file a.in. The project's own
# folder holds a Go file, but is nobody's solution.
refuse() {
	local sources=("$1"/*.go) mains advice
	if [[ $1 == -* ]]; then
		die "'$1' is out of place: options come first"
	elif [[ ! -e $1 && ! -e ${1%.}.in ]]; then
		[ ! -L "$1" ] || die "'$1' is a broken link"
		cd "$root"
		mains=(*/main.go)
		die "the project at $root has no problem or sample '$1'; its problems: ${mains[*]%/*}"
	elif [[ ($1 == *.go || -n ${sources[0]}) && ! $1 -ef $root ]]; then
		advice='save your solution as its PROBLEM/main.go'
		die "the project at $root judges only its own main.go files, not '$1': $advice"
	elif [ -d "$1" ]; then
		die "cannot judge the folder '$1': give a problem's name or sample files instead"
	else
		die "cannot judge '$1': a sample must be a .in file in a folder named after its problem"
	fi
}

# find_root SCRIPT prints its folder. A link is followed, unless it has samples beside it.
find_root() {
	local folder target
	folder=$(folder_of "$1")
	if [[ -L $1 && ! -d $folder/samples ]]; then
		target=$(readlink -- "$1")
		cd -P "$folder"
		find_root "$target"
	else
		echo "$folder"
	fi
}

# clean_up goes on past a step that fails, such as killing a job that has just ended.
clean_up() {
	local job
	set +e
	trap - ERR
	for job in $(jobs -p); do
		kill -KILL -- "-$job"
	done
	wait
	rm -rf "$tmp"
} 2>/dev/null

trap clean_up EXIT
trap 'clean_up; trap - INT; kill -INT $$' INT # only death by SIGINT ends a loop in the caller
trap 'exit 143' TERM

while getopts :t:h option; do
	case $option in
	t) limit=$OPTARG ;;
	h)
		echo "$usage"
		exit
		;;
	*) die "$usage" ;;
	esac
done
shift $((OPTIND - 1))
[[ $limit =~ ^[0-9]*[.]?[0-9]+$ && $limit == *[1-9]* ]] || die "-t needs a positive number"
sleep 0 # tried here, because the timer cannot report that it is broken

root=$(find_root "$0")
[ $# -gt 0 ] || set -- "$root"/*/main.go
targets=()
for argument; do
	target=$(resolve "$argument")
	[ -n "$target" ] || refuse "$argument"
	targets+=("$target")
done

[ . -ef "$root" ] || warn "judging the programs of the project at $root"

tmp=$(mktemp -d)
[ -d "$tmp" ] || die "mktemp made no folder" # an empty name would become $PWD, and be deleted
[[ $tmp == /* ]] || tmp=$PWD/$tmp
export TMPDIR=$tmp

# A version manager or go.mod may choose the Go by folder, so ask here, and keep to that one.
cd "$root"
GOROOT=$(go env GOROOT) || die "cannot run go"
export GOROOT GOTOOLCHAIN=local
for path in samples/*; do
	[ -f "${path#*/}/main.go" ] || stray "$path"
done

cd "$tmp" # where the functions above keep their files: build, stdout, want and so on
[ $# -gt 0 ] || report FAIL "no folder has a main.go"

# An error inside $(( )) sets off neither set -e nor the trap: bash drops the whole top-level
# command and goes on. The braces make one command, so a dropped loop leaves finished false.
finished=false
{
	for target in "${targets[@]}"; do
		case $target in
		/*) run_sample "${target%.*}" ;;
		*) run_problem "$target" ;;
		esac
	done
	finished=true
}
$finished || abort
[ ! -e compile_errors ] || cat compile_errors # held back, so that no verdict scrolls them away
echo "$passed passed, $failed failed"
[ "$failed" = 0 ] || exit 1
