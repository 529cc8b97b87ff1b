package catalog

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const root = "../.."

// sources calls each for every file of the product, with its folder from the root.
func sources(t *testing.T, each func(folder, path string, file *ast.File)) {
	t.Helper()
	err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err == nil {
			each(strings.TrimPrefix(filepath.ToSlash(filepath.Dir(path)), root+"/"), path, file)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestPackagesImportOnlyWhatTheirPlaceAllows(t *testing.T) {
	const ours = "^github.com/quarter/quarter/"
	for _, rule := range []struct{ folders, except, forbidden string }{
		{"^(transaction|input)$", "", ours},
		{"^space", "", ours + "(objects|cmd)"},
		{"^objects", "", ours + "(cmd|objects/catalog)"},
		{"^(transaction|input|space|objects)", "", `^(C|os|time|net|sync|unsafe|math/rand|crypto/rand)(/|$)`},
		{"^cmd/internal", "", ours + "objects"},
		{"", "cmd/internal/platform/display", "faiface|go-gl"},
		{"", "cmd/internal/platform/speaker", "ebitengine"},
	} {
		folders, forbidden, checked := regexp.MustCompile(rule.folders), regexp.MustCompile(rule.forbidden), 0
		sources(t, func(folder, path string, file *ast.File) {
			if !folders.MatchString(folder) || folder == rule.except {
				return
			}
			checked++
			for _, spec := range file.Imports {
				if forbidden.MatchString(strings.Trim(spec.Path.Value, `"`)) {
					t.Errorf("%s imports %s", path, spec.Path.Value)
				}
			}
		})
		if checked == 0 {
			t.Errorf("no file is in %s", rule.folders)
		}
	}
}

// A coin embeds space.Coin and never stays in the mix. Every other object
// embeds space.Body, and must be registered and list each of its fields.
func TestEveryObjectTypeCanBeSaved(t *testing.T) {
	objects := 0
	sources(t, func(folder, path string, file *ast.File) {
		if !strings.HasPrefix(folder, "objects") || strings.Contains(folder, "internal") {
			return
		}
		source, _ := os.ReadFile(path)
		ast.Inspect(file, func(n ast.Node) bool {
			spec, ok := n.(*ast.TypeSpec)
			if !ok {
				return true
			}
			fields, ok := spec.Type.(*ast.StructType)
			if !ok || len(fields.Fields.List) == 0 || types.ExprString(fields.Fields.List[0].Type) != "space.Body" {
				return true
			}
			objects++
			if !strings.Contains(string(source), "space.Register["+spec.Name.Name+"]") {
				t.Errorf("%s does not register %s", path, spec.Name)
			}
			state := regexp.MustCompile(`(?s)\*` + spec.Name.Name + `\) State\(.*?(\n}|}\n)`).Find(source)
			for _, field := range fields.Fields.List[1:] {
				for _, name := range field.Names {
					if !regexp.MustCompile(`\.` + name.Name + `\b`).Match(state) {
						t.Errorf("%s: the State of %s leaves out %s", path, spec.Name, name)
					}
				}
			}
			return true
		})
	})
	if objects < 20 {
		t.Errorf("only %d object types were found", objects)
	}
}
