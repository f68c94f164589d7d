AC_INIT([emobet], [0.1.0])
AC_CONFIG_SRCDIR([src/include/emobet.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([build-aux])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
: "${ARFLAGS=cr}"
AC_SUBST([ARFLAGS])
AM_PROG_AR
AC_PROG_AWK
m4_ifndef([LT_INIT], [m4_fatal([libtool is needed to generate configure])])
LT_INIT

dnl EMOBET_TRY_FLAG(VARIABLE, FLAG) adds FLAG if the compiler links with it and VARIABLE's others.
AC_DEFUN([EMOBET_TRY_FLAG], [
    AC_MSG_CHECKING([whether $CC accepts $2])
    accepted=no
    AC_COMPILE_IFELSE([AC_LANG_SOURCE([[int main(void) { return 0; }]])],
        [$CC $CFLAGS $$1 $2 -Werror -o conftest.out conftest.$ac_objext \
            >&AS_MESSAGE_LOG_FD 2>&1 && accepted=yes $1="$$1 $2"])
    rm -f conftest.out
    AC_MSG_RESULT([$accepted])])

dnl One compilation serves the program and both libraries. A section for each function lets
dnl the libraries leave out those that only the program calls. The last flag keeps gcc inlining.
PIC_CFLAGS='-fPIC -ffunction-sections'
EMOBET_TRY_FLAG([PIC_CFLAGS], [-fno-semantic-interposition])
AC_SUBST([PIC_CFLAGS])

dnl objcopy can hide names only in machine code that is outside any COMDAT group.
PARTIAL_LINK='-r -nostdlib'
EMOBET_TRY_FLAG([PARTIAL_LINK], [-flinker-output=nolto-rel])
EMOBET_TRY_FLAG([PARTIAL_LINK], [-Wl,--force-group-allocation])
AC_SUBST([PARTIAL_LINK])

AC_ARG_ENABLE([library], [AS_HELP_STRING([--disable-library], [build only the program])])
AC_CHECK_TOOLS([OBJCOPY], [objcopy llvm-objcopy])
AS_IF([test -z "$OBJCOPY"], [AS_CASE([$enable_library],
    [yes], [AC_MSG_ERROR([libemobet needs objcopy, from binutils])],
    [''], [AC_MSG_WARN([without objcopy, only the program will be built]); enable_library=no])])
AM_CONDITIONAL([LIBRARY], [test "$enable_library" != no])

m4_ifndef([PKG_CHECK_MODULES], [m4_fatal([pkg-config is needed to generate configure])])
PKG_CHECK_MODULES([YAML], [yaml-0.1])
PKG_CHECK_MODULES([JANSSON], [jansson >= 2.11])
PKG_CHECK_MODULES([CURSES], [ncursesw >= 6])
dnl ncursesw.pc names an older POSIX than the one Makefile.am asks for.
CURSES_CFLAGS=$(echo "$CURSES_CFLAGS" | sed 's/-D_XOPEN_SOURCE=[[0-9]]*//')
PKG_CHECK_MODULES([CMOCKA], [cmocka], [have_cmocka=yes], [have_cmocka=no])
AM_CONDITIONAL([HAVE_CMOCKA], [test "$have_cmocka" = yes])
AC_SEARCH_LIBS([exp2], [m])
AC_SEARCH_LIBS([pthread_create], [pthread])
AC_SEARCH_LIBS([csv_parse], [csv], [], [AC_MSG_ERROR([libcsv is missing])])
dnl libunistring has no pkg-config file, and may rename its symbols in its headers.
LIBS="-lunistring $LIBS"
AC_MSG_CHECKING([for libunistring])
AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <unistr.h>]], [[return u8_check(0, 0) != 0;]])],
    [AC_MSG_RESULT([yes])], [AC_MSG_ERROR([libunistring is missing])])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
AS_IF([test "$enable_werror" = yes], [AC_SUBST([WERROR], [-Werror])])

AC_CONFIG_FILES([Makefile emobet.pc])
AC_OUTPUT
