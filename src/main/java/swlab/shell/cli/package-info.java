/** The command line: one thin class per command. */
@NullMarked
package swlab.shell.cli;

import org.jspecify.annotations.NullMarked;
