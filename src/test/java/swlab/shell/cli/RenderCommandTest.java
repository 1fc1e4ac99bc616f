package swlab.shell.cli;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;

class RenderCommandTest {
    private static final String ARTICLE = "lessons/examples/article.swl";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "'', 1280, 720, ffffff",
        "--size 333x217 --theme dark, 333, 217, 0d1117",
        "--size 1921x1081, 1921, 1081, ffffff"
    })
    void aPngHasTheSizeAndThemeAskedFor(String options, int width, int height, String paper) throws IOException {
        assertThat(render("a.PNG", options)).isEqualTo(new Cli(0, "", ""));

        BufferedImage image = ImageIO.read(folder.resolve("a.PNG").toFile());
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(width, height);
        assertThat(Integer.toHexString(image.getRGB(0, 0))).isEqualTo("ff" + paper);
    }

    @ParameterizedTest
    @CsvSource({
        "'', operation 20 of 20",
        "--at 0, operation 0 of 20",
        "--at 5, >2+3+4<",
        "--at 5 --values, >7<",
        "--at 4 --step 1, operation 5 of 20",
        "--size 400x300, width=\"400\" height=\"300\"",
        "--language de, Fenster"
    })
    void anSvgShowsTheStateAskedFor(String options, String expected) {
        render("a.svg", options);

        assertThat(folder.resolve("a.svg")).content(StandardCharsets.UTF_8).contains(expected);
    }

    @Test
    void aLaneNamesItsWorstCostOnlyOnceItHasWorked() {
        Cli start = Cli.withInput("push 1 2", "render", "-", "--coins", "--at", "0", "--out", "-", "--format", "svg");
        Cli end = Cli.withInput("push 1 2", "render", "-", "--coins", "--out", "-", "--format", "svg");

        assertThat(start.out()).contains("0 combines so far").doesNotContain("at most");
        assertThat(end.out()).contains("at most 1 at a time");
    }

    @Test
    void aUsersTextStaysTextFromStandardInputToStandardOutput() throws Exception {
        String scenario = "title <script>&\"x\"</script>\naggregation concat\npush <b> \"]]>\"";

        Cli cli = Cli.withInput(scenario, "render", "-", "--out", "-", "--format", "svg");

        Element svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(cli.out())))
                .getDocumentElement();
        assertThat(svg.getTextContent()).contains("<script>&\"x\"</script>", "<b>]]>");
        assertThat(svg.getElementsByTagName("script").getLength()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"a.pdf, %PDF", "a.gif, GIF89a", "a.html, <!DOCTYPE html>", "a.csv, Row", "a.md, | Row", "a.tex, \\begin"
    })
    void theEndingChoosesTheFormat(String name, String start) {
        assertThat(render(name, "--to 1 --size 160x120").status()).isZero();

        assertThat(folder.resolve(name)).content(StandardCharsets.ISO_8859_1).startsWith(start);
    }

    @Test
    void captionsSpeakOfTheChosenLane() {
        String[] command = "render lessons/examples/deque.swl --out - --format svg --lane two-stack".split(" ");

        assertThat(Cli.run(command).out()).contains("Two stacks — ");
        assertThat(render("a.svg", "--lane deque").err()).contains("algorithms: two-stack");
    }

    @Test
    void severalFilesAreListed() {
        assertThat(render("f.svg", "--frames --from 5 --to 5").out().lines().map(Path::of))
                .containsExactly(folder.resolve("f-001.svg"), folder.resolve("f-002.svg"));
        assertThat(render("w.tex", "--worksheet").out().lines().map(Path::of))
                .containsExactly(folder.resolve("w.tex"), folder.resolve("w-key.tex"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.jpg         |                      | .png, .svg, .pdf, .gif, .html, .csv, .md, .tex
            a.gif         | --frames             | .png, .svg
            a.pdf         | --frames --worksheet | either
            a.png         | --at 21              | article.swl: There is no operation 21
            a.png         | --at -1              | from 0 to 20
            a.png         | --step 2             | Give both
            a.png         | --size big           | 1280x720
            a.png         | --size 9000x9000     | 100 to 4096
            a.png         | --theme pink         | --help
            a.png         | --from 5             | --frames
            a.pdf         | --at 5               | --from and --to
            a.pdf         | --from 6 --to 5      | has 20 operations
            a.pdf         | --to 21              | has 20 operations
            a.csv         | --by line            | Leave out --by
            a.gif         | --speed NaN          | 0.25 to 4
            nowhere/a.pdf |                      | folder
            nowhere/a.svg | --frames --to 1      | folder
            """)
    void aMistakeIsExplainedAndWritesNothing(String name, String options, String advice) {
        Cli cli = render(name, requireNonNullElse(options, ""));

        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains(advice).doesNotContain("Exception");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theScenarioIsNeverOverwritten() throws IOException {
        String scenario = Files.writeString(folder.resolve("a.md"), "push 1").toString();

        assertThat(Cli.run("render", scenario, "--out", scenario).status()).isEqualTo(2);
        assertThat(folder.resolve("a.md")).hasContent("push 1");
    }

    @Test
    void theHelpHasAnExampleAndTheManualHasEveryOption() throws IOException {
        Cli help = Cli.run("render", "--help");

        assertThat(help.status()).isZero();
        assertThat(help.out()).contains("Example:", "swlab render " + ARTICLE);
        assertThat(Files.readString(Path.of("docs/export.md")))
                .contains(Pattern.compile("--[a-z-]+")
                        .matcher(help.out())
                        .results()
                        .map(option -> "`" + option.group())
                        .toList());
    }

    private Cli render(String name, String options) {
        return Cli.run(Stream.concat(
                        Stream.of(
                                "render", ARTICLE, "--out", folder.resolve(name).toString()),
                        Stream.of(options.split(" ")).filter(option -> !option.isEmpty()))
                .toArray(String[]::new));
    }
}
