// Package network tests the paths between players, in Linux network namespaces that it makes, and measures a relay.
// No namespace has a link to the real network.
package network
