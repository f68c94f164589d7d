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
LT_INIT([win32-dll])

AC_ARG_ENABLE([library], [AS_HELP_STRING([--disable-library], [build only the program])])
AC_ARG_ENABLE([program], [AS_HELP_STRING([--disable-program], [build only the library])])
dnl libtool compiles each file twice unless told not to. The static library can have the shared one's
dnl objects, except on Windows, where those are marked for a DLL.
AS_CASE([$enable_shared:$host_os], [*:mingw*], [], [yes:*], [AC_SUBST([COMPILE_ONCE], [-shared])])
AM_CONDITIONAL([LIBRARY], [test "$enable_library" != no])
AM_CONDITIONAL([PROGRAM], [test "$enable_program" != no])

AS_CASE([$host_os:$enable_program], [mingw*:no], [],
    [mingw*], [AC_MSG_ERROR([only the library runs on Windows; add --disable-program])])

m4_ifndef([PKG_CHECK_MODULES], [m4_fatal([pkg-config is needed to generate configure])])
PKG_CHECK_MODULES([YAML], [yaml-0.1])
PKG_CHECK_MODULES([JANSSON], [jansson >= 2.11])
PKG_CHECK_MODULES([UTF8PROC], [libutf8proc])
AS_IF([test "$enable_program" != no], [PKG_CHECK_MODULES([CURSES], [ncursesw >= 6])])
dnl ncursesw.pc turns its wide characters on by feature macros, which would apply to all the code.
CURSES_CFLAGS="$(echo "$CURSES_CFLAGS" | sed 's/-D_[[A-Z_]]*SOURCE[[^ ]]*//g') -DNCURSES_WIDECHAR=1"
PKG_CHECK_MODULES([CMOCKA], [cmocka], [have_cmocka=yes], [have_cmocka=no])
AM_CONDITIONAL([HAVE_CMOCKA], [test "$have_cmocka" = yes])
AC_SEARCH_LIBS([exp2], [m])
dnl Only the program has threads.
libs_without_threads=$LIBS
AC_SEARCH_LIBS([pthread_create], [pthread])
AC_SUBST([THREAD_LIBS], ["${LIBS%"$libs_without_threads"}"])
LIBS=$libs_without_threads
dnl libunistring is under the LGPL, so only the program may use it. It has no pkg-config file, and
dnl may rename its symbols in its headers.
AC_SUBST([UNISTRING_LIBS], [-lunistring])
AS_IF([test "$enable_program" != no], [
    libs_without_unistring=$LIBS
    LIBS="$UNISTRING_LIBS $LIBS"
    AC_MSG_CHECKING([for libunistring])
    AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <unistr.h>]], [[return u8_check(0, 0) != 0;]])],
        [AC_MSG_RESULT([yes])], [AC_MSG_ERROR([libunistring is missing])])
    LIBS=$libs_without_unistring])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
AS_IF([test "$enable_werror" = yes], [AC_SUBST([WERROR], [-Werror])])

AC_CONFIG_FILES([Makefile emobet.pc])
AC_OUTPUT
