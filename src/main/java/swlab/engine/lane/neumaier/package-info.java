/** The lane of the running sum with Neumaier's compensation. */
@NullMarked
package swlab.engine.lane.neumaier;

import org.jspecify.annotations.NullMarked;
