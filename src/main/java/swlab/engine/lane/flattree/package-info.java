/** The flat tree's lane. */
@NullMarked
package swlab.engine.lane.flattree;

import org.jspecify.annotations.NullMarked;
