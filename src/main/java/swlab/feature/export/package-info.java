/** Writes pictures and runs to files. Nothing here needs a display. */
@NullMarked
package swlab.feature.export;

import org.jspecify.annotations.NullMarked;
