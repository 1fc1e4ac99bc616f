package swlab.shell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowsConsoleTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Windows 11 | sun.stdout.encoding | cp437  | cp437 | Größe: 1 (+) -2 ...
            Windows 11 | stdout.encoding     | cp850  | cp850 | Größe: 1 (+) -2 ...
            Windows 11 | stdout.encoding     | UTF-8  | UTF-8 | Größe: 1 ⊕ −2 …
            Windows 11 | stdout.encoding     | Cp1252 | UTF-8 | Größe: 1 ⊕ −2 …
            Windows 11 | sun.stderr.encoding | cp437  | UTF-8 | Größe: 1 ⊕ −2 …
            Linux      | sun.stdout.encoding | ASCII  | UTF-8 | Größe: 1 ⊕ −2 …
            """)
    void aConsoleGetsItsCodePageAndAFileGetsUtf8(
            String system, String property, String encoding, String readAs, String expected) throws IOException {
        Properties properties = new Properties();
        properties.setProperty("os.name", system);
        properties.setProperty("native.encoding", "Cp1252");
        properties.setProperty(property, encoding);
        ByteArrayOutputStream shown = new ByteArrayOutputStream();

        OutputStream out = WindowsConsole.ifShownThere("stdout", shown, properties);
        out.write("Größe: 1 ⊕ −2 …\n".getBytes(StandardCharsets.UTF_8));

        assertThat(shown.toString(Charset.forName(readAs))).isEqualTo(expected + "\n");
    }
}
