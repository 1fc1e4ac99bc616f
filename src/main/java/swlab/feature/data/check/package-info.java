/** Check my output: finds the wrong rows in someone's rolling results, names the mistake, and shrinks it. */
@NullMarked
package swlab.feature.data.check;

import org.jspecify.annotations.NullMarked;
