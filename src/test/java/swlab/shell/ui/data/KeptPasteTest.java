package swlab.shell.ui.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import swlab.engine.text.BadInput;
import swlab.feature.csv.Setting;
import swlab.feature.data.Rolling;
import swlab.feature.files.Storage;

class KeptPasteTest {
    private static final String VERSION_1 = """
            version=1
            data=[1,3,-1]
            aggregation=max
            window=2
            algorithm=deque
            results=[3,3]
            tolerance=1e-9
            read.decimal=point
            """;

    @TempDir
    Path home;

    @Test
    void dataResultsAndChoicesComeBackWhole() throws IOException {
        String data = " Zeit;Größe\r\n#1;1,5\t\n2;\\u2,5 😀\n";
        Request pasted = PasteSheet.request(new PastedText(data, "", "1,5\n2"), Rolling.of("quantile 0.9", "30s"))
                .withAlgorithm("two-stack")
                .withTolerance(0.001)
                .with(Setting.DECIMAL, "comma")
                .with(Setting.MISSING, "n/a\n-");
        new KeptPaste(new Storage(home)).write(pasted);
        Request read = new KeptPaste(new Storage(home)).read().orElseThrow();
        assertThat(read.source().opener().open()).hasBinaryContent(data.getBytes(StandardCharsets.UTF_8));
        assertThat(read.withSource(pasted.source()).rollsLike(pasted)).isTrue();
        assertThat(read.list()).isEqualTo("1,5\n2");
        assertThat(read.tolerance()).isEqualTo(0.001);
    }

    @Test
    void theFirstVersionOpensAndASampleLeavesItInPlace() throws IOException {
        Files.writeString(home.resolve("pasted.properties"), VERSION_1);
        KeptPaste kept = new KeptPaste(new Storage(home));
        assertThat(kept.read().orElseThrow().list()).isEqualTo("[3,3]");
        assertThat(kept.write(Sample.FLOW.request())).isFalse();
        assertThat(home.resolve("pasted.properties")).hasContent(VERSION_1);
    }

    @ParameterizedTest
    @CsvSource({
        "version=1,version=2,newer version",
        "window=2,,window",
        "=max,=sum,cannot compute",
        "=point,=\\u12,escape"
    })
    void aDamagedFileIsSetAsideAndNamed(String good, String bad, String cause) throws IOException {
        String text = VERSION_1.replace(good, bad == null ? "" : bad);
        Files.writeString(home.resolve("pasted.properties"), text);
        assertThatThrownBy(new KeptPaste(new Storage(home))::read)
                .isInstanceOfSatisfying(
                        BadInput.class,
                        complaint -> assertThat(complaint.reason()).contains("pasted.properties.damaged", cause));
        assertThat(home.resolve("pasted.properties.damaged")).hasContent(text);
    }
}
