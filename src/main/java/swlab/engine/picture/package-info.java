/** Pictures as values: shapes with stable keys and roles, tweened and painted without any toolkit. */
@NullMarked
package swlab.engine.picture;

import org.jspecify.annotations.NullMarked;
