/** The values that travel through the lab, and how they are written. */
@NullMarked
package swlab.engine.value;

import org.jspecify.annotations.NullMarked;
