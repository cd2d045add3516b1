package main

import (
	"go/ast"
	"go/token"
	"slices"
)

const hiddenStatement = "this header hides a statement; put it on a line of its own"

// checkHeader judges the statement before the semicolon of an if or a switch, whose condition, tag or cases are tests.
// Only two forms are allowed:
//
//	if x := f(); x > 0 {          // a declaration of something that the tests read
//	if err = f(); err != nil {    // a call whose error the tests read
func checkHeader(init ast.Stmt, tests ...ast.Node) string {
	if init == nil {
		return ""
	}
	assignment, ok := init.(*ast.AssignStmt)
	if !ok {
		return hiddenStatement
	}
	tested := func(e ast.Expr) bool {
		name, ok := e.(*ast.Ident)
		return ok && slices.ContainsFunc(tests, func(test ast.Node) bool { return readsName(test, name.Name) })
	}
	untested := func(e ast.Expr) bool { return !tested(e) }

	var allowed bool
	switch {
	case assignment.Tok == token.DEFINE && len(assignment.Rhs) == 1:
		allowed = slices.ContainsFunc(assignment.Lhs, tested) // One value with several results, such as v, ok := m[k].
	case assignment.Tok == token.DEFINE:
		allowed = !slices.ContainsFunc(assignment.Lhs, untested)
	case assignment.Tok == token.ASSIGN && len(assignment.Rhs) == 1:
		_, isCall := assignment.Rhs[0].(*ast.CallExpr)
		last, isName := assignment.Lhs[len(assignment.Lhs)-1].(*ast.Ident)
		allowed = isCall && isName && last.Name == "err" && tested(last)
	}
	if !allowed {
		return hiddenStatement
	}
	return ""
}

// switchTests returns the expressions that choose a switch's branch: its tag and its cases.
func switchTests(s *ast.SwitchStmt) []ast.Node {
	var tests []ast.Node
	if s.Tag != nil {
		tests = append(tests, s.Tag)
	}
	for _, clause := range s.Body.List {
		for _, e := range clause.(*ast.CaseClause).List {
			tests = append(tests, e)
		}
	}
	return tests
}

// readsName reports whether a variable appears in a node. A field or a method of the same name does not count.
func readsName(node ast.Node, name string) bool {
	found := false
	ast.Inspect(node, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.SelectorExpr:
			found = found || readsName(n.X, name)
			return false
		case *ast.Ident:
			found = found || n.Name == name
		}
		return !found
	})
	return found
}
