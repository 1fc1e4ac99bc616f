/** Classes that exercise sites offer without an import. */
@NullMarked
package swlab.feature.code.jvm.site;

import org.jspecify.annotations.NullMarked;
