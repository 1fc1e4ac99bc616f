/** The two-stack lane. */
@NullMarked
package swlab.engine.lane.twostack;

import org.jspecify.annotations.NullMarked;
