package swlab;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the package directions of docs/architecture.md. */
class ArchitectureTest {
    /** What each package may use directly. It may also use whatever those may. */
    private static final Map<String, List<String>> MAY_USE = Map.ofEntries(
            Map.entry("text", List.of()),
            Map.entry("value", List.of()),
            Map.entry("files", List.of("text")),
            Map.entry("aggregation", List.of("text", "value")),
            Map.entry("window", List.of("aggregation")),
            Map.entry("picture", List.of("files", "value")),
            Map.entry("input", List.of("files", "value")),
            Map.entry("scenario", List.of("input", "aggregation")),
            Map.entry("lane", List.of("window", "picture")),
            Map.entry("playback", List.of("scenario", "lane")),
            Map.entry("export", List.of("playback")),
            Map.entry("lesson", List.of("playback")),
            Map.entry("data", List.of("window", "scenario", "picture")),
            Map.entry("bench", List.of("window", "scenario", "picture")),
            Map.entry("boot", List.of("files")),
            Map.entry("cli", List.of("export", "lesson", "data", "bench")),
            Map.entry("ui", List.of("export", "lesson", "data", "bench")));

    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(location -> isSource(location.asURI().toString()))
            .importPackages("swlab");

    @Test
    void everyPackageUsesOnlyThoseBelowIt() {
        Set<String> found = SOURCE.stream()
                .map(JavaClass::getPackageName)
                .filter(name -> name.contains("."))
                .map(name -> name.split("\\.", 3)[1])
                .collect(Collectors.toSet());
        assertThat(found).containsExactlyInAnyOrderElementsOf(MAY_USE.keySet());
        for (String name : found) {
            Set<String> allowed = reach(name).collect(Collectors.toSet());
            String[] forbidden = found.stream()
                    .filter(other -> !allowed.contains(other))
                    .map(other -> "swlab." + other + "..")
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage("swlab." + name + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(forbidden)
                    .check(SOURCE);
        }
    }

    @Test
    void onlyTheUiUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("swlab.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "org.controlsfx..", "atlantafx..")
                .check(SOURCE);
    }

    @Test
    void thePublicPackagesStandAlone() {
        classes()
                .that()
                .resideInAnyPackage("swlab.window", "swlab.aggregation")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("swlab.window", "swlab.aggregation", "java..", "org.jspecify..", "")
                .check(SOURCE);
    }

    @Test
    void theScreensHaveNoCycles() {
        slices().matching("swlab.ui.(*)..").should().beFreeOfCycles().check(SOURCE);
    }

    private static Stream<String> reach(String name) {
        return Stream.concat(Stream.of(name), MAY_USE.get(name).stream().flatMap(ArchitectureTest::reach));
    }

    private static boolean isSource(String classFile) {
        String path = classFile.substring(classFile.lastIndexOf("/swlab/")).replaceFirst("(\\$.*)?\\.class$", ".java");
        return Files.exists(Path.of("src/main/java" + path));
    }
}
