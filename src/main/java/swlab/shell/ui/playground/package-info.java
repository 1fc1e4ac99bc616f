/** The playground: push, pop and watch. */
@NullMarked
package swlab.shell.ui.playground;

import org.jspecify.annotations.NullMarked;
