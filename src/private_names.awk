# Prints a #define that renames each global of the given C files, other than the public ones.
# It relies on the project's format, in which only a definition starts in the first column.
FILENAME ~ /\.c$/ && /^[A-Za-z_]/ && !/^typedef |(^| )static |^(enum|struct) ([a-z_]+ )?[{]/ {
    sub(/^__attribute__[^ ]* /, "")
    if (!match($0, /[A-Za-z0-9_]+([[(]| =)/))
        next
    name = substr($0, RSTART, RLENGTH)
    sub(/[^A-Za-z0-9_]+$/, "", name)
    if (name ~ /^[a-z]/ && name !~ /^emobet_/ && !seen[name]++)
        print "#define " name " emobet_private_" name
}
