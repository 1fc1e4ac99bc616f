/** The window: its top bar, its notices and sheets, and the screens it switches between. */
@NullMarked
package swlab.shell.ui;

import org.jspecify.annotations.NullMarked;
