package swlab.shell.boot;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BootTest {
    @Test
    void onlyAJavaBefore17IsTooOld() {
        assertThat(Stream.of("1.8", "9", "11", "16", "17", "21", "25", "100").filter(Boot::isTooOld))
                .containsExactly("1.8", "9", "11", "16");
    }

    @Test
    void theAdviceNamesBothVersionsInTheSystemsLanguage() throws IOException {
        assertThat(Boot.advice("1.8", Locale.FRANCE)).contains("needs Java 17", "with Java 8 ", "https://");
        assertThat(Boot.advice("11", Locale.GERMANY)).contains("braucht Java 17", "mit Java 11 ", "für");
    }
}
