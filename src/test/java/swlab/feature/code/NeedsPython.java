package swlab.feature.code;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.condition.EnabledIf;
import swlab.feature.code.problem.Language;

/** Skips a class of tests on a computer without Python, which building the app does not need. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@EnabledIf("swlab.feature.code.NeedsPython$Search#isInstalled")
@interface NeedsPython {
    final class Search {
        private Search() {}

        static boolean isInstalled() {
            return Judge.unavailable(Language.PYTHON).isEmpty();
        }
    }
}
