/** Rolling results over a user's file: streamed to CSV, or held in memory to be drawn and checked. */
@NullMarked
package swlab.feature.data;

import org.jspecify.annotations.NullMarked;
