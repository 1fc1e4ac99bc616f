package swlab.feature.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Shape;
import swlab.engine.picture.Tween;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Runs;
import swlab.engine.playback.stage.Stage;

@Tag("process")
class HtmlTest {
    /** Uses the page as a reader would, and leaves what it showed after each action in the page for the test to read. */
    private static final String READER = """
            <script>
            const seen = [];
            const look = () => seen.push(document.getElementById("caption").textContent);
            const press = (key) => { document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })); look(); };
            const touch = (type, clientX) => document.getElementById("stage")
                .dispatchEvent(new PointerEvent(type, { clientX, isPrimary: true, pointerType: "touch" }));
            const swipe = (from, to) => { touch("pointerdown", from); touch("pointerup", to); look(); };
            look();
            ["ArrowLeft", "ArrowRight", "PageDown", "PageUp", "ArrowDown", "End", "ArrowRight", "Home"].forEach(press);
            swipe(600, 600); swipe(300, 100); swipe(500, 700); swipe(40, 40);
            document.getElementById("next").click(); look();
            seen.push(document.querySelector("h1").textContent);
            seen.push([...document.querySelectorAll("#stage text")].map((text) => text.textContent).join(" "));
            document.body.textContent = "SEEN:" + seen.map(encodeURIComponent).join(",") + ":SEEN";
            </script>
            """;

    /** Stops each move halfway, and says where every text that is fully there stands. */
    private static final String WATCHER = """
            <script>
            const seen = [];
            for (let step = 1; step < run.steps.length; step++) {
              document.getElementById("next").click();
              document.getAnimations().forEach((move) => { move.pause(); move.currentTime = move.effect.getTiming().duration / 2; });
              const toStage = document.getElementById("stage").getScreenCTM().inverse();
              seen.push([...document.querySelectorAll("#stage g:has(text)")]
                  .filter((group) => getComputedStyle(group).opacity > 0.8)
                  .map((group) => {
                    const box = group.getBoundingClientRect();
                    const middle = new DOMPoint(box.x + box.width / 2, box.y + box.height / 2).matrixTransform(toStage);
                    return [group.textContent.trim(), middle.x, middle.y].join("|");
                  }).join("\\n"));
            }
            document.body.textContent = "SEEN:" + seen.map(encodeURIComponent).join(",") + ":SEEN";
            </script>
            """;

    /** Runs in a frame of a phone's size. It steps, zooms, pans and reloads, and then reports to the page around it. */
    private static final String PHONE = """
            <script>
            const stage = document.getElementById("stage");
            const place = () => document.getElementById("place").textContent;
            if (!window.name) {
              let smallest = Infinity;
              for (let stop = 0; stop < 6; stop++) {
                document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown" }));
                for (const text of stage.querySelectorAll("text")) {
                  smallest = Math.min(smallest, text.getAttribute("font-size") * stage.getScreenCTM().a);
                }
              }
              const slider = document.getElementById("slider").getBoundingClientRect();
              const alone = [...document.querySelectorAll("button, #place, #caption")]
                  .map((other) => other.getBoundingClientRect())
                  .every((other) => other.bottom <= slider.top + 1 || other.top >= slider.bottom - 1);
              Object.defineProperty(visualViewport, "scale", { value: 2 });
              visualViewport.dispatchEvent(new Event("resize"));
              stage.dispatchEvent(new PointerEvent("pointerdown", { clientX: 300, isPrimary: true }));
              stage.dispatchEvent(new PointerEvent("pointerup", { clientX: 100, isPrimary: true }));
              const fits = slider.bottom <= innerHeight && document.documentElement.scrollWidth <= innerWidth;
              window.name = [smallest, alone && fits, getComputedStyle(stage).touchAction, place()].join();
              location.reload();
            } else {
              parent.postMessage(window.name + "," + place(), "*");
            }
            </script>
            """;

    /** Says whether the whole picture is in view and whether the page offers more, before and after scrolling down. */
    private static final String SCROLLER = """
            <script>
            const frame = document.querySelector("main");
            const view = () => [
              document.getElementById("stage").getBoundingClientRect().bottom <= frame.getBoundingClientRect().bottom + 1,
              document.getElementById("more").offsetHeight > 0,
            ].join(" ");
            document.dispatchEvent(new KeyboardEvent("keydown", { key: "End" }));
            const before = view();
            frame.scrollTop = frame.scrollHeight;
            frame.dispatchEvent(new Event("scroll"));
            parent.postMessage([before, view()].join(), "*");
            </script>
            """;

    @TempDir
    Path folder;

    /** Chromium's helper processes may still write here after it has ended, and a failed clean-up must not fail a test. */
    private Path profile;

    @BeforeEach
    void createProfile() throws IOException {
        profile = Files.createTempDirectory("chromium");
    }

    @AfterEach
    void removeProfile() throws IOException {
        try (Stream<Path> files = Files.walk(profile)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        } catch (UncheckedIOException stillChanging) {
            // The system clears its temporary folder.
        }
    }

    @Test
    void thePageNeedsNothingFromOutside() throws IOException {
        String page = Exports.text(Exports.ARTICLE, Format.HTML);

        assertThat(page)
                .doesNotContain("http", "src=", "url(", "@import", "{{")
                .containsOnlyOnce("href=")
                .contains("href=\"data:,\"");
    }

    @Test
    void aUsersTextStaysText() throws IOException {
        Playback playback = Runs.open(Exports.AWKWARD);
        String page = Exports.text(Exports.AWKWARD, Format.HTML);
        int start = page.indexOf("application/json\">") + "application/json\">".length();

        Map<String, Object> run = JSON.std.mapFrom(page.substring(start, page.indexOf("</script>", start)));

        assertThat(page)
                .doesNotContain("<b>", "<!--")
                .containsOnlyOnce("use strict")
                .containsOnlyOnce("</title>");
        assertThat((List<?>) run.get("steps"))
                .filteredOn(step -> ((Map<?, ?>) step).get("passing").equals(false))
                .extracting(step -> String.valueOf(((Map<?, ?>) step).get("caption")))
                .isEqualTo(IntStream.rangeClosed(0, 7)
                        .mapToObj(done -> playback.frame(Position.after(done)).caption(0, false))
                        .toList());
    }

    @Test
    void keysAndTouchStepThroughTheRunInABrowser() throws Exception {
        Playback playback = Runs.open(Exports.AWKWARD);
        List<Position> lines = Runs.positions(playback);
        int whole = lines.indexOf(Position.after(1));
        int last = lines.size() - 1;
        byte[] page = Exports.bytes(new Export(
                playback, Format.HTML, ExportSettings.of(playback).withSpan(new OperationRange(1, 7, true))));

        List<String> seen = browse(new String(page, StandardCharsets.UTF_8).replace("</body>", READER + "</body>"));

        assertThat(seen.subList(0, 14))
                .isEqualTo(IntStream.of(0, 0, 1, 2, 1, whole, last, last, 0, 1, 2, 1, 0, 1)
                        .mapToObj(index -> playback.frame(lines.get(index)).caption(0, true))
                        .toList());
        assertThat(seen.get(14)).isEqualTo(playback.scenario().title());
        assertThat(seen.get(15)).contains("=1+2", "</script>", "<!--");
    }

    @Test
    void theBrowserMovesEveryTextAsTheAppDoes() throws Exception {
        Playback playback = Runs.open(Exports.ARTICLE);
        byte[] page = Exports.bytes(
                new Export(playback, Format.HTML, ExportSettings.of(playback).withSpan(Exports.FLIP)));
        List<Picture> pictures = Exports.FLIP.positions(playback, 99).stream()
                .map(position -> Stage.draw(playback.frame(position), ViewOptions.DEFAULT, 998, 562))
                .toList();

        List<String> seen = browse(new String(page, StandardCharsets.UTF_8).replace("</body>", WATCHER + "</body>"));

        assertThat(seen).hasSize(pictures.size() - 1);
        for (int step = 1; step < pictures.size(); step++) {
            List<String[]> drawn =
                    seen.get(step - 1).lines().map(line -> line.split("\\|", 3)).toList();
            for (Tween.Layer layer : Tween.between(pictures.get(step - 1), pictures.get(step), 0.5)) {
                if (layer.opacity() == 1 && layer.shape() instanceof Shape.Text text) {
                    Rect near = text.bounds().resized(16, 16);
                    assertThat(drawn)
                            .as("step " + step + " " + text)
                            .anyMatch(each -> each[0].equals(text.text())
                                    && near.contains(Double.parseDouble(each[1]), Double.parseDouble(each[2])));
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"844, 390", "390, 844"})
    void aPhoneCanReadItPanItAndReloadIt(int width, int height) throws Exception {
        String page = Exports.text("algorithms running two-stack\nwindow 3\npush 0.1 0.3 0.9 0 0 0", Format.HTML);

        List<String> seen = browseOnPhone(page, PHONE, width, height);

        assertThat(Double.parseDouble(seen.get(0)))
                .as("smallest text in pixels")
                .isGreaterThan(10);
        assertThat(seen.get(1)).as("the slider has a row of its own, in view").isEqualTo("true");
        assertThat(seen.subList(2, 5)).containsExactly("auto", "Operation 6 of 9", "Operation 6 of 9");
    }

    @ParameterizedTest
    @CsvSource({
        "running two-stack, drift, 390, true",
        "deque two-stack, lanes, 390, true",
        "two-stack daba-lite flat-tree recompute running, cost, 390, true",
        "two-stack daba-lite flat-tree recompute running, lanes, 390, false",
        "running two-stack, drift, 300, false"
    })
    void aPhoneHeldSidewaysShowsTheWholePictureOrSaysThatItScrolls(
            String lanes, String stage, int height, boolean whole) throws Exception {
        String script = "algorithms %s\naggregation %s\nwindow 3\nstage %s\npush 1 2 1e20 3 4"
                .formatted(lanes, lanes.contains("deque") ? "max" : "sum", stage);

        List<String> seen = browseOnPhone(Exports.text(script, Format.HTML), SCROLLER, 844, height);

        assertThat(seen).containsExactly(whole ? "true false" : "false true", "true false");
    }

    private List<String> browseOnPhone(String page, String script, int width, int height) throws Exception {
        Files.writeString(folder.resolve("phone.html"), page.replace("</body>", script + "</body>"));
        return browse("""
                <body><iframe src="phone.html" width="%d" height="%d"></iframe><script>
                onmessage = (event) => document.body.textContent = "SEEN:" + event.data + ":SEEN";
                </script></body>""".formatted(width, height));
    }

    private List<String> browse(String page) throws Exception {
        Optional<Path> browser = Stream.of(System.getenv("PATH").split(java.io.File.pathSeparator))
                .flatMap(bin -> Stream.of("chromium", "google-chrome").map(name -> Path.of(bin, name)))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(browser.isPresent(), "Chromium is not installed");
        List<String> command = new ArrayList<>(List.of(browser.get().toString(), "--user-data-dir=" + profile));
        command.addAll(List.of("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"));
        command.addAll(
                List.of("--disable-background-networking", "--disable-component-update", "--window-size=1000,700"));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        command.addAll(List.of(
                "--virtual-time-budget=5000",
                "--dump-dom",
                Files.writeString(folder.resolve("run.html"), page).toUri().toString()));
        Path dump = folder.resolve("dump.html");
        Process process = new ProcessBuilder(command)
                .redirectOutput(dump.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assertThat(process.waitFor(5, TimeUnit.MINUTES)).isTrue();
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
        assumeTrue(Files.size(dump) > 0, "Chromium cannot start here, or may not read temporary files");
        Matcher seen = Pattern.compile("<body>SEEN:(.*):SEEN").matcher(Files.readString(dump));
        assertThat(seen.find()).as("the page's script ran").isTrue();
        return Stream.of(seen.group(1).split(","))
                .map(text -> java.net.URLDecoder.decode(text, StandardCharsets.UTF_8))
                .toList();
    }
}
