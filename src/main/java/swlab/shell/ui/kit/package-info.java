/** What every screen is built from. */
@NullMarked
package swlab.shell.ui.kit;

import org.jspecify.annotations.NullMarked;
