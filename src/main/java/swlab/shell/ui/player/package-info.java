/** Playing and editing a run, for every screen that shows one. */
@NullMarked
package swlab.shell.ui.player;

import org.jspecify.annotations.NullMarked;
