/** What the app and a child process that runs a user's code say to each other, in both languages. */
@NullMarked
package swlab.feature.code.wire;

import org.jspecify.annotations.NullMarked;
