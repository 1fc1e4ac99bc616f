package swlab;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Holds the package directions of docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(location -> isSource(location.asURI().toString()))
            .importPackages("swlab");

    /** The launcher or another class loader uses the first five, and the tests of other packages use the last two. */
    private static final Set<String> PUBLIC_FOR_OTHER_REASONS =
            Set.of("Boot", "Passes", "LibraryWork", "StepCounter", "StepRecorder", "Shell", "Examples");

    /** A top-level type and its package, as a class file spells them. */
    private static final Pattern TYPE = Pattern.compile("(swlab(?:/[a-z0-9]+)*)/[A-Z]\\w*");

    @Test
    void theTreeShowsTheLibraryTheEngineTheFeaturesAndTheShells() {
        Set<String> found = SOURCE.stream()
                .map(JavaClass::getPackageName)
                .filter(name -> name.contains("."))
                .map(name -> name.split("\\.", 3)[1])
                .collect(Collectors.toSet());
        assertThat(found).containsExactlyInAnyOrder("aggregation", "window", "engine", "feature", "shell");
    }

    @Test
    void nothingBelowTheShellsUsesThem() {
        noClasses()
                .that()
                .resideInAnyPackage("swlab.engine..", "swlab.feature..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("swlab.shell..")
                .check(SOURCE);
    }

    @Test
    void theEngineHasNoFeaturesFilesOrThreads() {
        noClasses()
                .that()
                .resideInAPackage("swlab.engine..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("swlab\\.feature\\..*|java\\.(nio\\.file|net\\.(?!URL$)|awt).*|java\\.io\\.File.*"
                        + "|java\\.util\\.concurrent\\.(.*Executor|.*Future|ForkJoin|locks).*|java\\.util\\.Timer")
                .orShould()
                .callCodeUnitWhere(describe("that starts a thread", ArchitectureTest::startsAThread))
                .check(SOURCE);
    }

    @Test
    void noTwoTopLevelTypesShareAName() {
        Set<String> seen = new HashSet<>();
        List<String> twice = SOURCE.stream()
                .filter(JavaClass::isTopLevelClass)
                .map(JavaClass::getSimpleName)
                .filter(name -> !name.equals("package-info") && !seen.add(name))
                .toList();
        assertThat(twice).isEmpty();
    }

    @Test
    void outsideTheLibraryATypeIsPublicOnlyIfAnotherPackageUsesIt() throws IOException {
        // The class files are read as text, because ArchUnit misses inlined constants and types that are only passed
        // on.
        Set<String> used = new HashSet<>();
        for (JavaClass user : SOURCE) {
            Path file = Path.of(user.getSource().orElseThrow().getUri());
            TYPE.matcher(Files.readString(file, StandardCharsets.ISO_8859_1))
                    .results()
                    .filter(type -> !type.group(1).replace('/', '.').equals(user.getPackageName()))
                    .forEach(type -> used.add(type.group().replace('/', '.')));
        }
        List<String> unused = SOURCE.stream()
                .filter(type -> type.isTopLevelClass() && type.getModifiers().contains(JavaModifier.PUBLIC))
                .filter(type -> !Set.of("swlab.window", "swlab.aggregation").contains(type.getPackageName()))
                .filter(type -> !used.contains(type.getName()))
                .map(JavaClass::getSimpleName)
                .toList();
        assertThat(unused).containsExactlyInAnyOrderElementsOf(PUBLIC_FOR_OTHER_REASONS);
    }

    @Test
    void thePartsOfEachLayerHaveNoCycles() {
        for (String layer : List.of("engine", "feature", "shell")) {
            slices().matching("swlab." + layer + ".(*)..")
                    .should()
                    .beFreeOfCycles()
                    .check(SOURCE);
        }
    }

    @Test
    void onlyTheUiUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("swlab.shell.ui..")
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
        slices().matching("swlab.shell.ui.(*)..").should().beFreeOfCycles().check(SOURCE);
    }

    private static boolean startsAThread(JavaCall<?> call) {
        return call.getName().startsWith("parallel")
                || (call.getTargetOwner().isEquivalentTo(Thread.class)
                        && call.getName().equals("start"));
    }

    private static boolean isSource(String classFile) {
        String path = classFile.substring(classFile.lastIndexOf("/swlab/")).replaceFirst("(\\$.*)?\\.class$", ".java");
        return Files.exists(Path.of("src/main/java" + path));
    }
}
