/** Judges and records a user's own Java or Python. Start at {@link swlab.feature.code.Judge}. */
@NullMarked
package swlab.feature.code;

import org.jspecify.annotations.NullMarked;
