/** The Export menu. */
@NullMarked
package swlab.shell.ui.export;

import org.jspecify.annotations.NullMarked;
