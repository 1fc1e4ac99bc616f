/** The playground's Rounding tab: the error chart, the cause of a wrong result, and the bits of an addition. */
@NullMarked
package swlab.shell.ui.floats;

import org.jspecify.annotations.NullMarked;
