/** Present: a run or a lesson in full screen, driven by a clicker. */
@NullMarked
package swlab.shell.ui.present;

import org.jspecify.annotations.NullMarked;
