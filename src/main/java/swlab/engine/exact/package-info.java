/** Arithmetic without rounding, against which every float result is measured. */
@NullMarked
package swlab.engine.exact;

import org.jspecify.annotations.NullMarked;
