/** Windows over plain doubles: the path that long files take. */
@NullMarked
package swlab.feature.data.fast;

import org.jspecify.annotations.NullMarked;
