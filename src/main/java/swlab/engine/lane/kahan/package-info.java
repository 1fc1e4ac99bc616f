/** The lane of the running sum with Kahan's compensation. */
@NullMarked
package swlab.engine.lane.kahan;

import org.jspecify.annotations.NullMarked;
