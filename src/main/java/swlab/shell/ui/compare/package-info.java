/** The Compare screen: one workload, one table of the algorithms on it, and the advice that follows. */
@NullMarked
package swlab.shell.ui.compare;

import org.jspecify.annotations.NullMarked;
