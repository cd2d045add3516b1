package main

import (
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
)

// A fault is one line that breaks a rule.
type fault struct {
	position token.Position
	message  string
}

// A source is the text of one parsed file.
type source struct {
	file *token.File
	text []byte
}

// checkFile returns the faults of one Go file, in the order of its lines.
func checkFile(name string, text []byte) ([]fault, error) {
	files := token.NewFileSet()
	tree, err := parser.ParseFile(files, name, text, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	src := source{files.File(tree.Pos()), text}
	var faults []fault
	loopStarts := map[ast.Node]bool{}
	ast.Inspect(tree, func(node ast.Node) bool {
		if loop, ok := node.(*ast.ForStmt); ok && loop.Init != nil {
			loopStarts[loop.Init] = true
		}
		if message := src.check(node, loopStarts[node]); message != "" {
			faults = append(faults, fault{files.Position(node.Pos()), message})
		}
		return true
	})
	return faults, nil
}

// check returns what is wrong with a node, or "" if nothing is.
func (s source) check(node ast.Node, startsLoop bool) string {
	switch n := node.(type) {
	case *ast.IfStmt:
		return checkHeader(n.Init, n.Cond)
	case *ast.SwitchStmt:
		return checkHeader(n.Init, switchTests(n)...)
	case *ast.TypeSwitchStmt:
		return checkHeader(n.Init, n.Assign)
	case *ast.AssignStmt:
		if startsLoop && len(n.Rhs) == 2 {
			return "" // A loop's two variables belong together, and Go has no other way to declare them.
		}
		return s.checkAssignment(n.Lhs, n.Rhs)
	case *ast.ValueSpec:
		var names []ast.Expr
		for _, name := range n.Names {
			names = append(names, name)
		}
		return s.checkAssignment(names, n.Values)
	}
	return ""
}

// A word is one token of an expression, with its text if it is a name or a literal.
type word struct {
	kind token.Token
	text string
}

// words splits an expression into tokens, so that spacing and comments do not count when two are compared.
func (s source) words(e ast.Expr) []word {
	text := s.text[s.file.Offset(e.Pos()):s.file.Offset(e.End())]
	var scan scanner.Scanner
	scan.Init(token.NewFileSet().AddFile("", -1, len(text)), text, nil, 0)
	var words []word
	for {
		_, kind, literal := scan.Scan()
		if kind == token.EOF {
			return words
		}
		if kind != token.SEMICOLON {
			words = append(words, word{kind, literal})
		}
	}
}
